# Elementary functions of complex numbers. Branch cuts follow the sign of zero, after Kahan.

export cis, cispi

cis(x::Real) = ((sine, cosine) = sincos(x); Complex(cosine, sine))
cis(z::Complex) = exp(-z.im) * cis(z.re)
cispi(x::Real) = Complex(cospi(x), sinpi(x))
cispi(z::Complex) = exp(-(π * z.im)) * cispi(z.re)

times_i(z::Complex) = Complex(-z.im, z.re)
over_i(z::Complex) = Complex(z.im, -z.re)

# Whether the square of a part neither overflows nor loses bits.
squares_safely(size) = sqrt(floatmin(size)) / eps(typeof(size)) < size < sqrt(floatmax(size)) / 2

@noinline function sqrt(w::Complex)
    z = float(w)
    iszero(z) && return Complex(zero(z.re), z.im)
    isinf(z.im) && return Complex(abs(z.im), z.im)
    isinf(z.re) && return z.re > 0 ? Complex(z.re, z.im / z.re) : Complex(abs(z.im / z.re), copysign(z.re, z.im))
    size = largest_part(z)
    halvings = size isa IEEEFloat && isfinite(size) && !squares_safely(size) ? exponent(size) >> 1 : 0
    near_one = halvings == 0 ? z : doubled(z, -2halvings)
    larger = sqrt((abs(near_one.re) + sqrt(abs2(near_one))) / 2)
    larger = halvings == 0 ? larger : ldexp(larger, halvings)
    smaller = z.im / larger / 2
    z.re < 0 ? Complex(abs(smaller), copysign(larger, z.im)) : Complex(larger, smaller)
end

# `size * cis(phase)`, where a phase of zero stays zero even at an infinite size.
function from_polar(size, phase)
    iszero(phase) && return Complex(size, oftype(size, phase))
    isfinite(phase) && return size * cis(phase)
    iszero(size) && return Complex(size, signed_zero(phase))
    Complex(isinf(size) ? -size : oftype(size, NaN), oftype(size, NaN))
end

exp(z::Complex) = from_polar(exp(z.re), float(z.im))
exp2(z::Complex) = (w = float(z); from_polar(exp2(w.re), w.im * log(oftype(w.im, 2))))
exp10(z::Complex) = (w = float(z); from_polar(exp10(w.re), w.im * log(oftype(w.im, 10))))
function expm1(z::Complex)
    x, y = reim(float(z))
    iszero(y) && return Complex(expm1(x), y)
    isfinite(y) && isfinite(exp(x)) ? Complex(expm1(x) - 2 * exp(x) * sin(y / 2)^2, exp(x) * sin(y)) : exp(z) - 1
end

# Near the unit circle, log(abs2(z)) would cancel.
@noinline function log(w::Complex)
    z = float(w)
    small, large = minmax(abs(z.re), abs(z.im))
    is_near_circle = large^2 > 0.5 && (large <= 1.25 || abs2(z) < 3)
    is_extreme = large isa IEEEFloat && !squares_safely(large)
    size = is_near_circle ? log1p((large - 1) * (large + 1) + small * small) / 2 :
           !is_extreme ? log(abs2(z)) / 2 : large > 1 ? log(abs(z / 2)) + log(oftype(large, 2)) : log(abs(z))
    Complex(size, angle(z))
end
log2(z::Complex) = (w = log(z); w / log(oftype(w.re, 2)))
log10(z::Complex) = (w = log(z); w / log(oftype(w.re, 10)))
function log1p(w::Complex)
    z = float(w)
    rounded = 1 + z
    rounded == 1 ? z : rounded.re <= 0 || !isfinite(z) ? log(rounded) : log(rounded) * (z / (rounded - 1))
end

^(z::Complex, n::Integer) = n < 0 && !(z.re isa Integer) ? power_by_squaring(inv(z), -n) : power_by_squaring(z, n)
^(z::Complex, p::Union{AbstractFloat,AbstractIrrational,Complex}) = general_power(promote(float(z), p)...)
^(z::Complex, p::Rational) = z^(p / oneunit(float(z.re)))
^(x::Union{BitReal,Rational}, p::Complex) = Complex(float(x))^p

@noinline function general_power(z::Complex{T}, p::Complex{T}) where {T}
    isreal(p) && return real_power(z, p.re)
    iszero(z) && return p.re > 0 ? z : Complex{T}(NaN, NaN)
    size, phase = abs(z), angle(z)
    from_polar(size^p.re * exp(-p.im * phase), p.re * phase + p.im * log(size))
end
function real_power(z::Complex{T}, p::T) where {T}
    iszero(p) && return Complex(one(T), flipsign(signed_zero(p), z.im))
    iszero(z) && !(p > 0) && return Complex{T}(NaN, NaN)
    isinteger(p) && abs(p) < typemax(Int32) && return z^Int(p)
    isreal(z) || return from_polar(abs(z)^p, p * angle(z))
    z.re >= 0 && return Complex(z.re^p, flipsign(z.im, p))
    isfinite(p) ? (-z.re)^p * cispi(flipsign(p, z.im)) : Complex{T}(NaN, NaN)
end

# A zero factor wins over an infinite one.
strong_product(x, y) = iszero(x) ? (y < 0 ? -x : x) : iszero(y) ? (x < 0 ? -y : y) : x * y
finite_angle(x) = isinf(x) ? oftype(x, NaN) : float(x)

function sin(z::Complex)
    sine, cosine = sincos(finite_angle(z.re))
    Complex(strong_product(sine, cosh(z.im)), strong_product(sinh(z.im), cosine))
end
function cos(z::Complex)
    sine, cosine = sincos(finite_angle(z.re))
    Complex(cosine * cosh(z.im), -strong_product(sine, sinh(z.im)))
end
tan(z::Complex) = over_i(tanh(times_i(z)))
sinh(z::Complex) = (w = sin(Complex(z.im, z.re)); Complex(w.im, w.re))
cosh(z::Complex) = cos(over_i(z))
sinpi(z::Complex) = Complex(sinpi(z.re) * cosh(π * z.im), cospi(z.re) * sinh(π * z.im))
cospi(z::Complex) = Complex(cospi(z.re) * cosh(π * z.im), -sinpi(z.re) * sinh(π * z.im))

function tanh(z::Complex)
    x, y = reim(float(z))
    tangent, sine = tan(finite_angle(y)), sinh(x)
    secant_squared = 1 + tangent * tangent
    isinf(sine * sine * secant_squared) | isinf(x) && return Complex(copysign(one(x), x), signed_zero(tangent))
    Complex(secant_squared * sqrt(1 + sine * sine) * sine, tangent) / (1 + secant_squared * sine * sine)
end

function asin(z::Complex)
    below, above = sqrt(1 - float(z)), sqrt(1 + float(z))
    adjacent = isinf(z.re) & isfinite(z.im) ? zero(below.re) : real(below * above)
    Complex(atan(z.re, adjacent), asinh(imag(conj(below) * above)))
end
function acos(z::Complex)
    below, above = sqrt(1 - float(z)), sqrt(1 + float(z))
    Complex(2 * atan(below.re, above.re), asinh(imag(conj(above) * below)))
end
function acosh(z::Complex)
    below, above = sqrt(float(z) - 1), sqrt(float(z) + 1)
    Complex(asinh(real(conj(below) * above)), 2 * atan(below.im, above.re))
end
function atanh(z::Complex)
    signbit(z.re) && return -atanh(-float(z))
    x, y = reim(float(z))
    isinf(abs2(Complex(x, y))) && return Complex(real(inv(z)), copysign(oftype(y, π) / 2, y))
    distance = hypot(1 - x, y)
    logarithm = squares_safely(distance) ? log1p(4x / ((1 - x)^2 + y * y)) : 2 * (log(hypot(1 + x, y)) - log(distance))
    Complex(logarithm / 4, atan(2y, (1 - x) * (1 + x) - y * y) / 2)
end
asinh(z::Complex) = over_i(asin(times_i(z)))
atan(z::Complex) = over_i(atanh(times_i(z)))
