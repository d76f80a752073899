# Complex numbers and their arithmetic.

export Complex, ComplexF64, ComplexF32, ComplexF16, complex, im

struct Complex{T<:Real} <: Number
    re::T
    im::T
end

const ComplexF64 = Complex{Float64}
const ComplexF32 = Complex{Float32}
const ComplexF16 = Complex{Float16}
const im = Complex(false, true)

Complex(x::Real, y::Real) = Complex{promote_type(typeof(x), typeof(y))}(x, y)
Complex(x::Real) = Complex(x, zero(x))
Complex(z::Complex) = z
Complex{T}(x::Real) where {T<:Real} = Complex{T}(x, zero(T))
Complex{T}(z::Complex) where {T<:Real} = Complex{T}(z.re, z.im)
Complex{T}(z::Complex{T}) where {T<:Real} = z
(::Type{T})(z::Complex) where {T<:Real} = (check(isreal(z), InexactError, type_name(T), T, z); convert(T, z.re))
complex(x::Real, y::Real) = Complex(x, y)
complex(x::Union{Real,Complex}) = Complex(x)
complex(::Type{T}) where {T<:Union{Real,Complex}} = Complex{real(T)}
float(z::Complex) = Complex(float(z.re), float(z.im))
widen(::Type{Complex{T}}) where {T} = Complex{widen(T)}

promote_rule(::Type{Complex{T}}, ::Type{S}) where {T<:Real,S<:Real} = Complex{promote_type(T, S)}
promote_rule(::Type{Complex{T}}, ::Type{Complex{S}}) where {T<:Real,S<:Real} = Complex{promote_type(T, S)}

real(z::Complex) = z.re
imag(z::Complex) = z.im
real(::Type{Complex{T}}) where {T} = T
conj(z::Complex) = Complex(z.re, -z.im)
abs(z::Complex) = hypot(z.re, z.im)
abs2(z::Complex) = z.re * z.re + z.im * z.im
angle(z::Complex) = atan(z.im, z.re)
flipsign(z::Complex, x::Real) = ifelse(signbit(x), -z, z)
round(z::Complex, real_mode::RoundingMode, imaginary_mode::RoundingMode=real_mode; options...) =
    Complex(round(z.re, real_mode; options...), round(z.im, imaginary_mode; options...))

isreal(z::Complex) = iszero(z.im)
isinteger(z::Complex) = isreal(z) & isinteger(z.re)
isfinite(z::Complex) = isfinite(z.re) & isfinite(z.im)
isnan(z::Complex) = isnan(z.re) | isnan(z.im)
isinf(z::Complex) = isinf(z.re) | isinf(z.im)

==(z::Complex, w::Complex) = (z.re == w.re) & (z.im == w.im)
==(z::Complex, x::Real) = isreal(z) & (z.re == x)
==(x::Real, z::Complex) = z == x
isequal(z::Complex, w::Union{Real,Complex}) = isequal(z.re, real(w)) & isequal(z.im, imag(w))
isequal(x::Real, z::Complex) = isequal(z, x)
hash(z::Complex, h::UInt) = hash(z.re, xor(h, hash(z.im, zero(UInt)), hash(0, zero(UInt))))

-(z::Complex) = Complex(-z.re, -z.im)
+(z::Complex, w::Complex) = Complex(z.re + w.re, z.im + w.im)
-(z::Complex, w::Complex) = Complex(z.re - w.re, z.im - w.im)
*(z::Complex, w::Complex) = Complex(z.re * w.re - z.im * w.im, z.re * w.im + z.im * w.re)

# A real operand has no imaginary zero, which would lose signs and turn Inf into NaN.
+(x::Real, z::Complex) = Complex(x + z.re, z.im)
+(z::Complex, x::Real) = Complex(z.re + x, z.im)
-(x::Real, z::Complex) = (re = x - z.re; Complex(re, -oftype(re, z.im)))
-(z::Complex, x::Real) = Complex(z.re - x, z.im)
*(x::Real, z::Complex) = Complex(x * z.re, x * z.im)
*(z::Complex, x::Real) = Complex(z.re * x, z.im * x)
/(z::Complex, x::Real) = Complex(z.re / x, z.im / x)
/(x::Real, z::Complex) = x * inv(convert(promote_type(typeof(x), typeof(z)), z))

muladd(z::Complex, w::Complex, c::Complex) =
    Complex(muladd(z.re, w.re, -muladd(z.im, w.im, -c.re)), muladd(z.re, w.im, muladd(z.im, w.re, c.im)))
muladd(x::Real, z::Complex, c::Complex) = Complex(muladd(x, z.re, c.re), muladd(x, z.im, c.im))
muladd(x::Real, z::Complex, y::Real) = Complex(muladd(x, z.re, y), x * z.im)
muladd(z::Complex, x::Real, c::Complex) = muladd(x, z, c)

/(z::Complex, w::Complex) = complex_quotient(promote(z, w)...)
inv(z::Complex) = complex_inverse(z.re isa Integer ? float(z) : z)

# Smith's method: divide through by the larger part of the divisor.
function complex_quotient(z::Complex, w::Complex)
    if abs(w.re) <= abs(w.im)
        ratio = isinf(w.re) & isinf(w.im) ? sign(w.re) / sign(w.im) : w.re / w.im
        scale = w.im + ratio * w.re
        return Complex((z.re * ratio + z.im) / scale, (z.im * ratio - z.re) / scale)
    end
    ratio = w.im / w.re
    scale = w.re + ratio * w.im
    Complex((z.re + z.im * ratio) / scale, (z.im - z.re * ratio) / scale)
end
complex_inverse(z::Complex) = conj(z) / abs2(z)

signed_zero(x) = copysign(zero(x), x)
vanishing_quotient(z, w) = Complex(signed_zero(z.re) * sign(w.re), -signed_zero(z.im) * sign(w.im))
vanishing_inverse(z) = Complex(signed_zero(z.re), -signed_zero(z.im))

# In the next wider type nothing overflows.
function complex_quotient(z::Complex{T}, w::Complex{T}) where {T<:NarrowFloat}
    isinf(w) && return isfinite(z) ? vanishing_quotient(z, w) : Complex{T}(NaN, NaN)
    wide_z, wide_w = widen(z), widen(w)
    Complex{T}(wide_z * conj(wide_w) * inv(abs2(wide_w)))
end
complex_inverse(z::Complex{T}) where {T<:NarrowFloat} =
    isinf(z) ? vanishing_inverse(z) : Complex{T}(conj(widen(z)) / abs2(widen(z)))

largest_part(z::Complex) = max(abs(z.re), abs(z.im))

# A power of two that brings parts at either end of the exponents away from it.
function safe_scale(z::ComplexF64)
    size = largest_part(z)
    size >= floatmax(Float64) / 2 ? 0.5 : size <= power_of_two(-969) ? power_of_two(105) : 1.0
end
is_moderate(z::ComplexF64) = (size = abs(z.re) + abs(z.im); (power_of_two(-510) < size) & (size < power_of_two(510)))

@inline complex_quotient(z::ComplexF64, w::ComplexF64) =
    is_moderate(z) & is_moderate(w) ? robust_quotient(z, w) : quotient_by_scaling(z, w)
@noinline function quotient_by_scaling(z::ComplexF64, w::ComplexF64)
    isinf(w) && return isfinite(z) ? vanishing_quotient(z, w) : Complex(NaN, NaN)
    z_scale, w_scale = safe_scale(z), safe_scale(w)
    robust_quotient(z * z_scale, w * w_scale) * (w_scale / z_scale)
end

# Baudin and Smith's division, which minds the products that underflow.
@inline function robust_quotient(z::ComplexF64, w::ComplexF64)
    swaps = abs(w.im) > abs(w.re)
    a, b, c, d = ifelse(swaps, (z.im, z.re, w.im, w.re), (z.re, z.im, w.re, w.im))
    ratio = d / c
    factor = inv(c + d * ratio)
    re, im = quotient_part(a, b, c, d, ratio, factor), quotient_part(b, -a, c, d, ratio, factor)
    Complex(re, ifelse(swaps, -im, im))
end
function quotient_part(a, b, c, d, ratio, factor)
    iszero(ratio) && return (a + d * (b / c)) * factor
    iszero(b * ratio) ? a * factor + (b * factor) * ratio : (a + b * ratio) * factor
end

complex_inverse(z::ComplexF64) = is_moderate(z) ? moderate_inverse(z) : inverse_by_scaling(z)
function moderate_inverse(z::ComplexF64)
    small, large = minmax(abs(z.re), abs(z.im))
    conj(z) / muladd(large, large, small * small)
end
@noinline function inverse_by_scaling(z::ComplexF64)
    isinf(z) && return vanishing_inverse(z)
    has_exponent(largest_part(z)) || return Complex(NaN, NaN)
    twos = -exponent(largest_part(z))
    doubled(moderate_inverse(doubled(z, twos)), twos)
end
doubled(z::Complex, times::Int) = Complex(ldexp(z.re, times), ldexp(z.im, times))
