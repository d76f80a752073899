# IEEE floats: arithmetic, conversions, rounding, and exact comparison with integers.

export Inf, NaN, Inf32, NaN32, float, isnan, isinf, isfinite, sqrt, √, fma, copysign, floor, ceil, trunc, round

const Inf = cast_bits(Float64, 0x7ff0000000000000)
const NaN = cast_bits(Float64, 0x7ff8000000000000)
const Inf32 = cast_bits(Float32, 0x7f800000)
const NaN32 = cast_bits(Float32, 0x7fc00000)
const √ = sqrt

(::Type{T})(x::Union{IEEEFloat,BitInteger,Bool}) where {T<:IEEEFloat} = cast_number(T, x)
AbstractFloat(x::AbstractFloat) = x
AbstractFloat(x::Real) = Float64(x)
float(x::Real) = AbstractFloat(x)
float(::Type{T}) where {T<:Number} = typeof(float(zero(T)))
typemin(::Type{T}) where {T<:IEEEFloat} = cast_number(T, -Inf)
typemax(::Type{T}) where {T<:IEEEFloat} = cast_number(T, Inf)

+(x::T, y::T) where {T<:IEEEFloat} = add_float(x, y)
-(x::T, y::T) where {T<:IEEEFloat} = sub_float(x, y)
*(x::T, y::T) where {T<:IEEEFloat} = mul_float(x, y)
/(x::T, y::T) where {T<:IEEEFloat} = div_float(x, y)
-(x::IEEEFloat) = neg_float(x)
/(x::Integer, y::Integer) = float(x) / float(y)
abs(x::IEEEFloat) = abs_float(x)
min(x::T, y::T) where {T<:IEEEFloat} = min_float(x, y)
max(x::T, y::T) where {T<:IEEEFloat} = max_float(x, y)
copysign(x::T, y::T) where {T<:IEEEFloat} = copysign_float(x, y)
fma(x::T, y::T, z::T) where {T<:IEEEFloat} = fma_float(x, y, z)
muladd(x::T, y::T, z::T) where {T<:IEEEFloat} = muladd_float(x, y, z)

# `false` is a strong zero: it absorbs even Inf and NaN.
*(x::Bool, y::IEEEFloat) = ifelse(x, y, copysign(zero(y), y))
*(x::IEEEFloat, y::Bool) = y * x

==(x::T, y::T) where {T<:IEEEFloat} = eq_float(x, y)
<(x::T, y::T) where {T<:IEEEFloat} = lt_float(x, y)
<=(x::T, y::T) where {T<:IEEEFloat} = le_float(x, y)
isnan(x::Real) = x != x
isinf(x::Real) = abs(x) == Inf
isfinite(x::Real) = abs(x) < Inf

# An integer may round on its way to a Float64. Where the two then tie, they are compared as integers.
rounds_upward(n::T, near::Float64) where {T} = (near == cast_number(Float64, typemax(T))) & (type_size(T) == 8) | (n < cast_number(T, near))
rounds_downward(n::T, near::Float64) where {T} = !rounds_upward(n, near) & (n != cast_number(T, near))
==(n::BitInteger, x::IEEEFloat) = (near = Float64(n); (near == x) & !rounds_upward(n, near) & !rounds_downward(n, near))
==(x::IEEEFloat, n::BitInteger) = n == x
<(n::BitInteger, x::IEEEFloat) = (near = Float64(n); rounds_upward(n, near) ? near <= x : near < x)
<=(n::BitInteger, x::IEEEFloat) = (near = Float64(n); rounds_downward(n, near) ? near < x : near <= x)
<(x::IEEEFloat, n::BitInteger) = (near = Float64(n); rounds_downward(n, near) ? x <= near : x < near)
<=(x::IEEEFloat, n::BitInteger) = (near = Float64(n); rounds_upward(n, near) ? x < near : x <= near)

negative_argument(name::Symbol, x) = DomainError(x, string(name,
    " was called with a negative real argument but will only return a complex result if called with a complex argument. Try ",
    name, "(Complex(x))."))
sqrt(x::IEEEFloat) = (check(!(x < zero(x)), negative_argument, :sqrt, x); sqrt_float(x))
sqrt(x::Real) = sqrt(float(x))
sqrt_fast(x::IEEEFloat) = sqrt_float(x)
sqrt_fast(x) = sqrt(x)

floor(x::IEEEFloat) = floor_float(x)
ceil(x::IEEEFloat) = ceil_float(x)
trunc(x::IEEEFloat) = trunc_float(x)
round(x::IEEEFloat) = round_float(x)
floor(x::Integer) = x
ceil(x::Integer) = x
trunc(x::Integer) = x
round(x::Integer) = x
floor(::Type{T}, x::Real) where {T} = convert(T, floor(x))
ceil(::Type{T}, x::Real) where {T} = convert(T, ceil(x))
trunc(::Type{T}, x::Real) where {T} = convert(T, trunc(x))
round(::Type{T}, x::Real) where {T} = convert(T, round(x))

# Both ends of the range are powers of two, or zero, so they are exact as floats.
function (::Type{T})(x::IEEEFloat) where {T<:BitInteger}
    beyond = 2.0 * Float64(lshr_int(typemax(T), 1) + one(T))
    check((x == trunc(x)) & (Float64(typemin(T)) <= x) & (x < beyond), InexactError, type_name(T), T, x)
    cast_number(T, x)
end

rem(x::T, y::T) where {T<:IEEEFloat} = rem_float(x, y)
function mod(x::T, y::T) where {T<:IEEEFloat}
    r = rem(x, y)
    r == zero(T) ? copysign(r, y) : (r > zero(T)) != (y > zero(T)) ? r + y : r
end
div(x::T, y::T) where {T<:IEEEFloat} = round((x - rem(x, y)) / y)
fld(x::T, y::T) where {T<:IEEEFloat} = round((x - mod(x, y)) / y)
cld(x::T, y::T) where {T<:IEEEFloat} = round((x - mod(x, -y)) / y)
