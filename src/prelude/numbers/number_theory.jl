# Divisors, modular arithmetic, combinatorics and digits.

export gcd, lcm, gcdx, invmod, powermod, isqrt, factorial, binomial, nextpow, prevpow, digits, digits!, ndigits

# Stein's binary algorithm.
function gcd(x::T, y::T) where {T<:BitInteger}
    iszero(x) | iszero(y) && return checked_abs(x | y)
    twos = trailing_zeros(x | y)
    a, b = magnitude(x), magnitude(y)
    a = lshr_int(a, trailing_zeros(a))
    while b != 0
        b = lshr_int(b, trailing_zeros(b))
        a, b = min(a, b), max(a, b) - min(a, b)
    end
    checked_abs(shl_int(a, twos) % T)
end
gcd(x::T, y::T) where {T<:Integer} = iszero(y) ? abs(x) : gcd(y, rem(x, y))
lcm(x::T, y::T) where {T<:Integer} = iszero(x) | iszero(y) ? zero(T) : T(checked_abs(checked_mul(x, div(y, gcd(x, y)))))
gcd(x::Real, y::Real) = gcd(promoted_sizes(gcd, x, y)...)
lcm(x::Real, y::Real) = lcm(promoted_sizes(lcm, x, y)...)
gcd(x::Union{Integer,Rational}) = abs(x)
lcm(x::Union{Integer,Rational}) = abs(x)
gcd(a::Real, b::Real, c::Real, rest::Real...) = fold_arguments(gcd, gcd(a, b), c, rest)
lcm(a::Real, b::Real, c::Real, rest::Real...) = fold_arguments(lcm, lcm(a, b), c, rest)
gcd(items::AbstractArray{T}) where {T<:Real} = foldl(gcd, items; init=zero(T))
lcm(items::AbstractArray{T}) where {T<:Real} = foldl(lcm, items; init=one(T))

function promoted_sizes(f, x, y)
    check(typeof(x) !== typeof(y), MethodError, f, (x, y))
    x isa Unsigned || y isa Unsigned ? promote(abs(x), abs(y)) : promote(x, y)
end

# The extended Euclidean algorithm: `g == u * x + v * y`.
function gcdx(x::Integer, y::Integer)
    a, b = promote(x, y)
    iszero(a) & iszero(b) && return (a, a, a)
    u, next_u, v, next_v = one(a), zero(a), zero(a), one(a)
    while !iszero(b)
        quotient = div(a, b)
        a, b = b, a - quotient * b
        u, next_u = next_u, u - quotient * next_u
        v, next_v = next_v, v - quotient * next_v
    end
    a < 0 ? (-a, -u, -v) : (a, u, v)
end

no_inverse(n, m, divisor) = DomainError((n, m), string("Greatest common divisor is ", divisor, "."))
function invmod(n::Integer, m::Integer)
    check(!iszero(m), DomainError, m, "`m` must not be 0.")
    divisor, inverse, _ = gcdx(mod(n, m), m)
    check(isone(divisor), no_inverse, n, m, divisor)
    mod(inverse isa Unsigned ? signed(inverse) : inverse, m)
end

# A residue, whose products are reduced without a wider type.
struct Residue
    value::UInt64
    modulus::UInt64
end
function *(x::Residue, y::Residue)
    high, rest = mul_high(x.value, y.value), x.value * y.value
    Residue(high == 0 ? rest % x.modulus : double_remainder(high, rest, x.modulus), x.modulus)
end

# `(high * 2^64 + low) % modulus` by long division in two digits of 32 bits, for `high < modulus`.
function double_remainder(high::UInt64, low::UInt64, modulus::UInt64)
    shift = leading_zeros(modulus)
    divisor, top, bottom = modulus << shift, high << shift | low >> (64 - shift), low << shift
    next_remainder(next_remainder(top, bottom >> 32, divisor), bottom & 0xffffffff, divisor) >> shift
end

# Knuth's estimate of the quotient's digit is at most two too large.
function next_remainder(carried::UInt64, digit::UInt64, divisor::UInt64)
    estimate = min(carried ÷ (divisor >> 32), 0x00000000ffffffff)
    dividend = carried << 32 | digit
    while (mul_high(estimate, divisor), estimate * divisor) > (carried >> 32, dividend)
        estimate -= 0x1
    end
    dividend - estimate * divisor
end

function powermod(x::Integer, p::Integer, m::T) where {T<:Integer}
    p == 0 && return mod(one(T), m)
    modulus = UInt64(magnitude(m))
    base = Residue(mod(p < 0 ? invmod(x, m) : x, modulus), modulus)
    mod(positive_power(base, magnitude(p)).value, m) % T
end

# The float's root can be one too large.
function isqrt(n::BitInteger)
    root = min(unsafe_trunc(UInt64, sqrt(n)), 0x00000000ffffffff)
    (root - (root * root > n)) % typeof(n)
end

factorial_overflow(n) =
    OverflowError("$n is too large to look up in the table; consider using `factorial(big($n))` instead")
function factorial(n::Integer)
    check(n >= 0, DomainError, n, "`n` must not be negative.")
    check(n <= 20, factorial_overflow, n)
    total = one(length_type(typeof(n)))
    for factor in 2:Int(n)
        total *= factor
    end
    total
end

binomial_overflow(n, k) = OverflowError("binomial($n, $k) overflows")
binomial(n::Integer, k::Integer) = binomial(promote(n, k)...)
function binomial(n::T, k::T)::T where {T<:Integer}
    k < 0 && return 0
    n < 0 && return (isodd(k) ? -1 : 1) * binomial(k - n - one(T), k)
    k > n && return 0
    total = one(T)
    for taken in one(T):min(k, n - k)
        shared = gcd(total, taken) # cancelled first, so only a result that is too large overflows
        total, overflows = mul_with_overflow(div(total, shared), div(n - taken + one(T), div(taken, shared)))
        check(!overflows, binomial_overflow, n, k)
    end
    total
end
function binomial(x::Number, k::Integer)
    total = one(x) / one(k)
    for taken in 1:k
        total *= (x - (taken - 1)) / taken
    end
    k < 0 ? zero(total) : total
end

check_power_base(a) = check(a > 1, DomainError, a, "`a` must be greater than 1.")
function nextpow(a::Real, x::Real)
    check(x > 0, DomainError, x, "`x` must be positive.")
    check_power_base(a)
    x <= 1 && return one(a)
    below = prevpow(a, x)
    below == x ? below : a isa Integer ? checked_mul(below, a) : below * a
end
function prevpow(a::Real, x::Real)
    check(x >= 1, DomainError, x, "`x` must be ≥ 1.")
    check_power_base(a)
    n = round(Int, log(a, x))
    power = a^n
    power <= x && isapprox(power, float(a)^n) ? power : a^(n - 1)
end

check_digit_base(base) = check(abs(base) > 1, DomainError, base, "The base must not be in `[-1, 0, 1]`.")

# The last digit and the number before it. Digits in a negative base are never negative.
split_digit(n::Integer, base::Integer) =
    base > 0 ? (rem(n, base) % Int, div(n, base) % typeof(n)) : (mod(n, -base) % Int, cld(n, base) % typeof(n))

@inline function ndigits(n::Integer; base::Integer=10, pad::Integer=1)
    check_digit_base(base)
    count, rest = 0, n isa UInt && base > 0 ? n : n % Int
    while rest != 0
        rest = split_digit(rest, base)[2]
        count += 1
    end
    max(count, Int(pad))
end

@inline function digits!(places::AbstractVector{<:Integer}, n::Integer; base::Integer=10)
    check_digit_base(base)
    rest = n isa UInt && base > 0 ? n : n % Int
    for at in eachindex(places)
        places[at], rest = split_digit(rest, base)
    end
    places
end
@inline digits(::Type{T}, n::Integer; base::Integer=10, pad::Integer=1) where {T<:Integer} =
    digits!(Vector{T}(undef, ndigits(n; base, pad)), n; base)
@inline digits(n::Integer; base::Integer=10, pad::Integer=1) = digits(typeof(base), n; base, pad)
