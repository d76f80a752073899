# Powers, and polynomials.

export ^, evalpoly

const HardwareReal = Union{BitInteger,IEEEFloat}
const HardwareNumber = Union{HardwareReal,Complex{<:HardwareReal},Rational{<:BitInteger}}

# Lowering writes `x^2` as `literal_pow(^, x, Val(2))`.
literal_pow(f, x, ::Val{p}) where {p} = f(x, p)
literal_pow(::typeof(^), x, ::Val{p}) where {p} = p < 0 ? literal_pow(^, inv(x), Val{-p}()) : x^p
function literal_pow(::typeof(^), x::HardwareNumber, ::Val{p}) where {p}
    p == 0 && return one(x)
    p == 1 && return x
    p == 2 && return x * x
    p == 3 && return x * x * x
    p == -1 && return inv(x)
    p == -2 && return (reciprocal = inv(x); reciprocal * reciprocal)
    x isa Float64 && return compensated_power(x, p)
    x isa BitInteger && return p < 0 ? float(x)^p : positive_power(x, p)
    p < 0 && x isa Complex ? inv(x)^-p : x^p
end

negative_power(x, p) = DomainError(p, string("Cannot raise an integer x to a negative power ", p, ".\n", x isa Integer ?
    "Make x or $p a float by adding a zero decimal (e.g., 2.0^$p or 2^$(float(p)) instead of 2^$p) or write " *
    "1/x^$(-p), float(x)^$p, x^float($p) or (x//1)^$p." : "Convert input to float."))

# `x^p` for p > 0. Floats round as in Julia only if the products come in this order.
@inline function positive_power(x, p::Integer)
    while iseven(p)
        x *= x
        p >>= 1
    end
    result = x
    while (p >>= 1) > 0
        x *= x
        isodd(p) && (result *= x)
    end
    result
end

# The base in the type that its products have: `im^2` is no Complex{Bool}.
function as_factor(x)
    T = return_type(Typeof(*), typeof(x), typeof(x))
    x isa Number && type_is_concrete(T) ? convert(T, x) : x
end

function power_by_squaring(base, p::Integer)
    x = as_factor(base)
    p > 1 && return positive_power(x, p)
    check(p >= 0 || isone(x) || isone(-x), negative_power, x, p)
    iseven(p) ? one(x) : x isa AbstractArray ? copy(x) : x
end

^(x::Number, p::Integer) = power_by_squaring(x, p)
^(x::Number, y::Number) = x isa Irrational && y isa Irrational ? float(x)^y : ((a, b) = promoted(^, x, y); a^b)

@noinline ^(x::Float64, n::Integer) = compensated_power(x, clamp(n, Int))
function ^(x::Float32, n::Integer)
    n == 3 && return x * x * x
    n == -2 && return abs2(inv(x))
    Float32(power_by_squaring(n < 0 ? inv(Float64(x)) : Float64(x), magnitude(n)))
end
^(x::Float16, n::Integer) = Float16(Float32(x)^n)

# The error of squaring in twice the precision grows with the exponent. Beyond these, SLEEF's is less.
is_squarable(n) = (-4096 <= n) & (n <= 24576)

# With a literal exponent, LLVM unrolls the loop.
# The last product is rounded before its correction is added. That costs up to half an ulp, and gives Julia's digits.
@inline function compensated_power(x::Float64, n::Int)
    n == 0 && return 1.0
    n == 1 && return x
    n == 3 && return x * x * x
    n == -2 && return abs2(inv(x))
    is_squarable(n) || return flipsign(math_function(:pow, abs(x), Float64(n)), isodd(n) ? x : 1.0)
    square = n < 0 ? Compensated(inv(x), -fma(x, inv(x), -1.0) * inv(x)) : Compensated(x, 0.0)
    rest, bits = Compensated(1.0, 0.0), abs(n)
    while bits > 1
        isodd(bits) && (rest *= square)
        square *= square
        bits >>= 1
    end
    power, correction = square.value * rest.value, carried_error(square, rest)
    ifelse(isfinite(correction), power + correction, power)
end

# A product with its rounding error to first order, which is kept off the chain of multiplications.
struct Compensated
    value::Float64
    error::Float64
end
carried_error(x::Compensated, y::Compensated) = x.value * y.error + x.error * y.value
*(x::Compensated, y::Compensated) =
    (head = exact_product(x.value, y.value); Compensated(head.hi, head.lo + carried_error(x, y)))

complex_power(x) = DomainError(x, "Exponentiation yielding a complex result requires a complex argument.\n" *
    "Replace x^y with (x+0im)^y, Complex(x)^y, or similar.")

function ^(x::T, y::T) where {T<:MachineFloat}
    is_whole = y == trunc(y)
    is_whole & is_squarable(y) && return x^cast_number(Int, y)
    check(!(x < zero(x)) | is_whole | isnan(y), complex_power, x)
    (y == 0.5) & (x > 0) ? sqrt_float(x) : T(math_function(:pow, Float64(x), Float64(y)))
end
^(x::Float16, y::Float16) = Float16(Float32(x)^Float32(y))

evalpoly(x, coefficients::Union{Tuple,AbstractVector}) = horner(x, coefficients)

# A tuple unrolls.
horner(x, coefficients::Tuple{Any}) = coefficients[1]
@inline horner(x, coefficients::Tuple{Any,Any,Vararg{Any}}) = muladd(x, horner(x, tail(coefficients)), coefficients[1])
function horner(x, coefficients::AbstractVector)
    total = coefficients[end]
    for at in length(coefficients)-1:-1:1
        total = muladd(x, total, coefficients[at])
    end
    total
end

# Knuth's way divides by the real quadratic whose root is z, and needs half the products.
function evalpoly(z::Complex, coefficients::Union{Tuple,AbstractVector})
    length(coefficients) == 1 && return coefficients[1]
    slope, rest = coefficients[end], coefficients[end-1]
    twice_real, size = z.re + z.re, muladd(z.re, z.re, z.im * z.im)
    for at in length(coefficients)-2:-1:1
        slope, rest = muladd(twice_real, slope, rest), muladd(-size, slope, coefficients[at])
    end
    muladd(slope, z, rest)
end
