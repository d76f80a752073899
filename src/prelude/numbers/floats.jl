# IEEE floats: arithmetic, conversions, and exact comparison with integers.

export Inf, NaN, Inf64, NaN64, Inf32, NaN32, Inf16, NaN16, float

const Inf = cast_bits(Float64, 0x7ff0000000000000)
const NaN = cast_bits(Float64, 0x7ff8000000000000)
const Inf32 = cast_bits(Float32, 0x7f800000)
const NaN32 = cast_bits(Float32, 0x7fc00000)
const Inf16 = cast_bits(Float16, 0x7c00)
const NaN16 = cast_bits(Float16, 0x7e00)
const Inf64 = Inf
const NaN64 = NaN

(::Type{T})(x::BitReal) where {T<:IEEEFloat} = cast_number(T, x)
(::Type{T})(x::T) where {T<:IEEEFloat} = x
AbstractFloat(x::AbstractFloat) = x
AbstractFloat(x::Union{Integer,AbstractIrrational}) = Float64(x)
float(x::Number) = AbstractFloat(x)
float(::Type{T}) where {T<:Number} = typeof(float(zero(T)))
typemin(::Type{T}) where {T<:IEEEFloat} = cast_number(T, -Inf)
typemax(::Type{T}) where {T<:IEEEFloat} = cast_number(T, Inf)

+(x::T, y::T) where {T<:IEEEFloat} = add_float(x, y)
-(x::T, y::T) where {T<:IEEEFloat} = sub_float(x, y)
*(x::T, y::T) where {T<:IEEEFloat} = mul_float(x, y)
/(x::T, y::T) where {T<:IEEEFloat} = div_float(x, y)
-(x::IEEEFloat) = neg_float(x)
/(x::Union{BitInteger,Bool}, y::Union{BitInteger,Bool}) = Float64(x) / Float64(y)
/(x::T, y::T) where {T<:Integer} = float(x) / float(y)
/(x::T, y::T) where {T<:Union{BitInteger,Bool}} = Float64(x) / Float64(y)
abs(x::IEEEFloat) = abs_float(x)
signbit(x::IEEEFloat) = is_negative(signed(bits_of(x)))
min(x::T, y::T) where {T<:IEEEFloat} = min_float(x, y)
max(x::T, y::T) where {T<:IEEEFloat} = max_float(x, y)
copysign(x::T, y::T) where {T<:IEEEFloat} = copysign_float(x, y)
fma(x::T, y::T, z::T) where {T<:IEEEFloat} = fma_float(x, y, z)
muladd(x::T, y::T, z::T) where {T<:IEEEFloat} = muladd_float(x, y, z)

# `false` is a strong zero: it absorbs even Inf and NaN.
*(x::Bool, y::IEEEFloat) = ifelse(x, y, copysign(zero(y), y))
*(x::IEEEFloat, y::Bool) = y * x
+(x::Bool, y::IEEEFloat) = ifelse(x, one(y) + y, y)
+(x::IEEEFloat, y::Bool) = y + x

==(x::T, y::T) where {T<:IEEEFloat} = eq_float(x, y)
<(x::T, y::T) where {T<:IEEEFloat} = lt_float(x, y)
<=(x::T, y::T) where {T<:IEEEFloat} = le_float(x, y)
isinf(x::IEEEFloat) = abs(x) == typemax(x)
isfinite(x::IEEEFloat) = abs(x) < typemax(x)

# An integer may round on its way to a Float64. Where the two then tie, they are compared as integers.
rounds_upward(n::T, near::Float64) where {T} =
    (near == cast_number(Float64, typemax(T))) & (type_size(T) == 8) | (n < cast_number(T, near))
rounds_downward(n::T, near::Float64) where {T} = !rounds_upward(n, near) & (n != cast_number(T, near))
function ==(n::BitInteger, x::IEEEFloat)
    near = Float64(n)
    (near == x) & ((abs(Float64(x)) < maxintfloat()) | !(rounds_upward(n, near) | rounds_downward(n, near)))
end
==(x::IEEEFloat, n::BitInteger) = n == x
<(n::BitInteger, x::IEEEFloat) = (near = Float64(n); rounds_upward(n, near) ? near <= x : near < x)
<=(n::BitInteger, x::IEEEFloat) = (near = Float64(n); rounds_downward(n, near) ? near < x : near <= x)
<(x::IEEEFloat, n::BitInteger) = (near = Float64(n); rounds_downward(n, near) ? x <= near : x < near)
<=(x::IEEEFloat, n::BitInteger) = (near = Float64(n); rounds_upward(n, near) ? x < near : x <= near)

# Both ends of the range are powers of two, or zero, so they are exact as floats.
function holds_exactly(::Type{T}, x::IEEEFloat) where {T<:BitInteger}
    beyond = 2.0 * Float64(lshr_int(typemax(T), 1) + one(T))
    (x == trunc_float(x)) & (Float64(typemin(T)) <= x) & (x < beyond)
end
function (::Type{T})(x::IEEEFloat) where {T<:BitInteger}
    check(holds_exactly(T, x), InexactError, type_name(T), T, x)
    cast_number(T, x)
end
