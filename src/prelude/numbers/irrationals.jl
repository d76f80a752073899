# π and ℯ, which round to whatever float they meet.

export AbstractIrrational, Irrational, π, pi, ℯ, MathConstants

abstract type AbstractIrrational <: Real end
struct Irrational{name} <: AbstractIrrational end

const π = Irrational{:π}()
const pi = π
const ℯ = Irrational{:ℯ}()

precise_value(::Irrational{:π}) = TwicePrecision(3.141592653589793, 1.2246467991473532e-16)
precise_value(::Irrational{:ℯ}) = TwicePrecision(2.718281828459045, 1.4456468917292502e-16)

(::Type{T})(x::Irrational) where {T<:IEEEFloat} = cast_number(T, precise_value(x).hi)
promote_rule(::Type{<:AbstractIrrational}, ::Type{T}) where {T<:Real} =
    T <: IEEEFloat ? T : T <: AbstractIrrational ? Float64 : promote_type(Float64, T)

zero(::Type{<:AbstractIrrational}) = false
one(::Type{<:AbstractIrrational}) = true
-(x::AbstractIrrational) = -Float64(x)
+(x::T, y::T) where {T<:AbstractIrrational} = Float64(x) + Float64(y)
-(x::T, y::T) where {T<:AbstractIrrational} = Float64(x) - Float64(y)
*(x::T, y::T) where {T<:AbstractIrrational} = Float64(x) * Float64(y)
/(x::T, y::T) where {T<:AbstractIrrational} = Float64(x) / Float64(y)
abs(x::Irrational) = x
sign(::Irrational) = 1.0
hash(x::Irrational, h::UInt) = hash(precise_value(x).lo, h)
isinteger(::AbstractIrrational) = false
round(x::Irrational, mode::RoundingMode) = round(Float64(x), mode)

==(x::Irrational, y::Irrational) = x === y
==(::Irrational, ::Union{BitInteger,IEEEFloat,Rational}) = false
==(::Union{BitInteger,IEEEFloat,Rational}, ::Irrational) = false
<(x::Irrational, y::Irrational) = Float64(x) < Float64(y)
<(x::Irrational, y::IEEEFloat) = precise_value(x).lo > 0 ? Float64(x) < y : Float64(x) <= y
<(x::IEEEFloat, y::Irrational) = precise_value(y).lo > 0 ? x <= Float64(y) : x < Float64(y)
<(x::Irrational, y::Rational) =
    isfinite(y) ? (precise_value(x) * twice_precise(Int(y.den)) - twice_precise(Int(y.num))).hi < 0 : y > 0
<(x::Rational, y::Irrational) = !(y < x)
<=(x::Irrational, y::Union{IEEEFloat,Rational}) = x < y
<=(x::Union{IEEEFloat,Rational}, y::Irrational) = x < y

sin(::Irrational{:π}) = 0.0
cos(::Irrational{:π}) = -1.0
tan(::Irrational{:π}) = 0.0
log(::Irrational{:ℯ}) = 1
log(::Irrational{:ℯ}, x::Number) = log(x)
^(::Irrational{:ℯ}, x::Number) = exp(x)
^(::Irrational{:ℯ}, n::Integer) = exp(n)
^(::Irrational{:ℯ}, x::Rational) = exp(x)
literal_pow(::typeof(^), ::Irrational{:ℯ}, ::Val{p}) where {p} = exp(p)
