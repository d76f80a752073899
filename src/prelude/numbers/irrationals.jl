# π and ℯ, which round to whatever float they meet.

export AbstractIrrational, Irrational, π, pi, ℯ

abstract type AbstractIrrational <: Real end
struct Irrational{name} <: AbstractIrrational end

const π = Irrational{:π}()
const pi = π
const ℯ = Irrational{:ℯ}()

# The nearest Float64 is below the true value, for both.
float_below(::Irrational{:π}) = 3.141592653589793
float_below(::Irrational{:ℯ}) = 2.718281828459045

(::Type{T})(x::Irrational) where {T<:IEEEFloat} = cast_number(T, float_below(x))
promote_rule(::Type{<:AbstractIrrational}, ::Type{T}) where {T<:Real} =
    T <: IEEEFloat ? T : T <: AbstractIrrational ? Float64 : promote_type(Float64, T)

zero(::Type{<:AbstractIrrational}) = false
one(::Type{<:AbstractIrrational}) = true
-(x::AbstractIrrational) = -Float64(x)
+(x::T, y::T) where {T<:AbstractIrrational} = Float64(x) + Float64(y)
-(x::T, y::T) where {T<:AbstractIrrational} = Float64(x) - Float64(y)
*(x::T, y::T) where {T<:AbstractIrrational} = Float64(x) * Float64(y)
/(x::T, y::T) where {T<:AbstractIrrational} = Float64(x) / Float64(y)
^(x::Irrational{:π}, y::Irrational{:π}) = Float64(x)^Float64(y)
abs(x::Irrational) = x
sign(::Irrational) = 1.0
isinteger(::AbstractIrrational) = false
round(x::Irrational, mode::RoundingMode) = round(Float64(x), mode)

==(x::Irrational, y::Irrational) = x === y
==(::Irrational, ::Union{BitInteger,IEEEFloat,Rational}) = false
==(::Union{BitInteger,IEEEFloat,Rational}, ::Irrational) = false
<(x::Irrational, y::Irrational) = float_below(x) < float_below(y)
<(x::Irrational, y::IEEEFloat) = float_below(x) < y
<(x::IEEEFloat, y::Irrational) = x <= float_below(y)
<=(x::Irrational, y::IEEEFloat) = x < y
<=(x::IEEEFloat, y::Irrational) = x < y

sin(::Irrational{:π}) = 0.0
cos(::Irrational{:π}) = -1.0
tan(::Irrational{:π}) = 0.0
log(::Irrational{:ℯ}) = 1
log(::Irrational{:ℯ}, x::Number) = log(x)
^(::Irrational{:ℯ}, x::Number) = exp(x)
^(::Irrational{:ℯ}, n::Integer) = exp(n)
^(::Irrational{:ℯ}, x::Rational) = exp(x)
literal_pow(::typeof(^), ::Irrational{:ℯ}, ::Val{p}) where {p} = exp(p)
