# What every number can do, a user's own included, given its arithmetic and order.

export zero, one, oneunit, iszero, isone, inv, abs, abs2, sign, signbit, copysign, flipsign, isnan, isinf, isfinite,
    isinteger, isreal, real, imag, reim, conj, angle, adjoint, transpose, widen, widemul, muladd, fma

zero(::Type{T}) where {T<:Number} = convert(T, 0)
one(::Type{T}) where {T<:Number} = convert(T, 1)
zero(x::Number) = zero(typeof(x))
one(x::Number) = one(typeof(x))
oneunit(::Type{T}) where {T} = convert(T, one(T))
oneunit(x) = oftype(x, one(x))
iszero(x) = x == zero(x)
isone(x) = x == one(x)
inv(x::Number) = one(x) / x

muladd(x, y, z) = x * y + z
muladd(x::BitReal, y::BitReal, z::BitReal) = muladd(promote(x, y, z)...)
muladd(x::T, y::T, z::T) where {T<:Union{BitInteger,Bool}} = x * y + z
fma(x::Real, y::Real, z::Real) = fma(promote(x, y, z)...)
fma(x::T, y::T, z::T) where {T<:Real} = x * y + z

signbit(x::Real) = x < zero(x)
sign(x::Real) = ifelse(x < zero(x), -one(x), ifelse(x > zero(x), one(x), x))
sign(x::Bool) = x
sign(x::Number) = iszero(x) ? x / abs(oneunit(x)) : x / abs(x)
abs(x::Real) = ifelse(signbit(x), -x, x)
abs2(x::Real) = x * x
abs2(x::Number) = abs(x)^2
flipsign(x::Real, y::Real) = ifelse(signbit(y), -x, +x)
copysign(x::Real, y::Real) = ifelse(signbit(x) == signbit(y), +x, -x)

isnan(x::Number) = x != x
isfinite(x::Number) = iszero(x - x)
isinf(x::Number) = !isnan(x) & !isfinite(x)
isinteger(::Integer) = true
isinteger(x::AbstractFloat) = iszero(x - trunc(x))

isreal(::Real) = true
real(x::Real) = x
real(::Type{T}) where {T<:Number} = T <: Real ? T : typeof(real(zero(T)))
imag(x::Real) = zero(x)
reim(x) = (real(x), imag(x))
conj(x::Real) = x
angle(x::Real) = atan(zero(x), x)
adjoint(x::Number) = conj(x)
transpose(x::Number) = x

widen(x::Number) = convert(widen(typeof(x)), x)
widen(::Type{Bool}) = Int
function widen(::Type{T}) where {T<:Union{BitInteger,IEEEFloat}}
    check(type_size(T) < 8, UnsupportedError, "a number type of more than 64 bits")
    T <: IEEEFloat && return T === Float16 ? Float32 : Float64
    wide = unsigned_of_size(2 * type_size(T))
    T <: Signed ? signed(wide) : wide
end
widemul(x::Number, y::Number) = widen(x) * widen(y)

# A number is also a collection of itself, with no dimensions.
size(::Number) = ()
size(::Number, ::Integer) = 1
axes(::Number) = ()
ndims(::Union{Number,Type{<:Number}}) = 0
length(::Number) = 1
eltype(::Type{T}) where {T<:Number} = T
isempty(::Number) = false
iterate(x::Number) = (x, nothing)
iterate(::Number, _) = nothing
getindex(x::Number) = x
@propagate_inbounds getindex(x::Number, i::Integer) = (check_bounds(i == 1, x, i); x)
firstindex(::Number) = 1
lastindex(::Number) = 1
first(x::Number) = x
last(x::Number) = x
copy(x::Number) = x
