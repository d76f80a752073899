# Fractions in lowest terms. Their arithmetic throws where an integer would overflow.

export Rational, //, numerator, denominator, rationalize

struct Rational{T<:Integer} <: Real
    num::T
    den::T
    function Rational{T}(num::Integer, den::Integer) where {T<:Integer}
        check(!(iszero(num) & iszero(den)), invalid_rational, T)
        a, b = cancelled(T(num), T(den))
        signbit(b) ? new(checked_neg(a), checked_neg(b)) : new(a, b)
    end
end
invalid_rational(T) = ArgumentError("invalid rational: zero($T)//zero($T)")
cancelled(a::Integer, b::Integer) = (shared = gcd(a, b); (div(a, shared), div(b, shared)))

# For terms that are known to be lowest, with a denominator that is not negative.
in_lowest_terms(num::Integer, den::Integer) = ((a, b) = promote(num, den); construct(Rational{typeof(a)}, a, b))

Rational(num::Integer, den::Integer) = Rational{promote_type(typeof(num), typeof(den))}(num, den)
Rational(n::Integer) = in_lowest_terms(n, one(n))
Rational(x::Rational) = x
Rational(x::IEEEFloat) = Rational{Int}(x)
Rational{T}(x::Union{Integer,Rational}) where {T<:Integer} = in_lowest_terms(T(numerator(x)), T(denominator(x)))
Rational{T}(x::Rational{T}) where {T<:Integer} = x
function Rational{T}(x::IEEEFloat) where {T<:Integer}
    isinf(x) && return in_lowest_terms(T(sign(x)), zero(T))
    isinteger(x) | isnan(x) && return Rational(T(x))
    num, twos = odd_multiple(x)
    check(-twos < significant_bits(typemax(T)), InexactError, :Rational, Rational{T}, x)
    in_lowest_terms(T(num), one(T) << -twos)
end

# `(n, p)` with `x == n * 2^p` and n odd.
function odd_multiple(x::IEEEFloat)
    fraction, power = frexp(Float64(x))
    n = Int(ldexp(fraction, 53))
    (n >> trailing_zeros(n), power - 53 + trailing_zeros(n))
end

(::Type{T})(x::Rational) where {T<:IEEEFloat} = (Wide = promote_type(T, Float32); T(Wide(x.num) / Wide(x.den)))
(::Type{T})(x::Rational) where {T<:BitInteger} = (check(isinteger(x), InexactError, type_name(T), T, x); T(x.num))
AbstractFloat(x::Rational) = Float64(x)

promote_rule(::Type{Rational{T}}, ::Type{S}) where {T<:Integer,S<:Integer} = Rational{promote_type(T, S)}
promote_rule(::Type{Rational{T}}, ::Type{Rational{S}}) where {T<:Integer,S<:Integer} = Rational{promote_type(T, S)}
promote_rule(::Type{Rational{T}}, ::Type{S}) where {T<:Integer,S<:AbstractFloat} = promote_type(T, S)
widen(::Type{Rational{T}}) where {T} = Rational{widen(T)}
typemin(::Type{Rational{T}}) where {T} = T <: Signed ? in_lowest_terms(-one(T), zero(T)) : zero(Rational{T})
typemax(::Type{Rational{T}}) where {T} = in_lowest_terms(one(T), zero(T))

const Exact = Union{Integer,Rational}

numerator(x::Exact) = x isa Integer ? x : x.num
denominator(x::Exact) = x isa Integer ? one(x) : x.den
//(num::Integer, den::Integer) = Rational(num, den)
//(x::Exact, y::Exact) = x / y
//(z::Complex, x::Real) = Complex(z.re // x, z.im // x)
//(x::Number, z::Complex) = (x * conj(z)) // abs2(z)
//(a::AbstractArray, x::Number) = map(item -> item // x, a)

signbit(x::Rational) = signbit(x.num)
isinteger(x::Rational) = isone(x.den)
isfinite(x::Rational) = !iszero(x.den)
-(x::Rational) = in_lowest_terms(checked_neg(x.num), x.den)
inv(x::Rational) = signbit(x) ? in_lowest_terms(-x.den, checked_neg(x.num)) : in_lowest_terms(x.den, x.num)

# `op` on the numerators over the least common denominator.
function over_common_denominator(op, x::Rational, y::Rational)
    x_share, y_share = cancelled(x.den, y.den)
    Rational(op(checked_mul(x.num, y_share), checked_mul(y.num, x_share)), checked_mul(x.den, y_share))
end
+(x::Rational, y::Rational) = isinf(x) && x == y ? x : over_common_denominator(checked_add, x, y)
-(x::Rational, y::Rational) = isinf(x) && x == -y ? x : over_common_denominator(checked_sub, x, y)
rem(x::Rational, y::Rational) = over_common_denominator(rem, x, y)
mod(x::Rational, y::Rational) = over_common_denominator(mod, x, y)
function *(x::Rational, y::Rational)
    x_num, y_den = cancelled(x.num, y.den)
    y_num, x_den = cancelled(y.num, x.den)
    in_lowest_terms(checked_mul(x_num, y_num), checked_mul(x_den, y_den))
end
/(x::Rational, y::Rational) = x * inv(y)
div(x::Rational, y::Rational) = (q = x / y; div(q.num, q.den))
fld(x::Rational, y::Rational) = (q = x / y; fld(q.num, q.den))
cld(x::Rational, y::Rational) = (q = x / y; cld(q.num, q.den))
gcd(x::Rational, y::Rational) = in_lowest_terms(gcd(x.num, y.num), lcm(x.den, y.den))
lcm(x::Rational, y::Rational) = in_lowest_terms(lcm(x.num, y.num), gcd(x.den, y.den))
round_to_whole(x::Rational, mode::RoundingMode) = isfinite(x) ? Rational(div(x.num, x.den, mode)) : x

^(x::Rational, n::Integer) = n < 0 ? power_by_squaring(inv(x), -n) : power_by_squaring(x, n)
^(x::Real, p::Rational) = x^(x isa AbstractFloat ? oftype(x, p) : float(p))

# The whole product of two integers, as halves that compare as it does.
double_product(x::T, y::T) where {T<:BitInteger} = (mul_high(x, y), unsigned(x * y))

==(x::Rational, y::Rational) = (x.num == y.num) & (x.den == y.den)
function <(x::Rational, y::Rational)
    x.den == y.den && return x.num < y.num
    a, b = promote(x, y)
    (left_high, left_low), (right_high, right_low) = double_product(a.num, b.den), double_product(b.num, a.den)
    left_high < right_high || (left_high == right_high && left_low < right_low)
end

# A float with the sign of `x - y`.
function excess(x::Rational, y::IEEEFloat)
    isfinite(x) & isfinite(y) || return float(x) == y ? 0.0 : float(x) - y
    Float64(twice_precise(Int(x.num)) - twice_precise(Int(x.den)) * Float64(y))
end
==(x::Rational, y::IEEEFloat) = excess(x, y) == 0
==(x::IEEEFloat, y::Rational) = excess(y, x) == 0
<(x::Rational, y::IEEEFloat) = excess(x, y) < 0
<(x::IEEEFloat, y::Rational) = excess(y, x) > 0
<=(x::Rational, y::IEEEFloat) = excess(x, y) <= 0
<=(x::IEEEFloat, y::Rational) = excess(y, x) >= 0

hash(x::Rational, h::UInt) =
    isinteger(x) ? hash(x.num, h) : x == float(x) ? hash(float(x), h) : hash(x.num, hash(x.den, h))

rationalize(x::Real; options...) = rationalize(Int, x; options...)
rationalize(::Type{T}, x::Exact; tol::Real=0) where {T<:Integer} = Rational{T}(x)
rationalize(::Type{T}, x::Irrational; tol::Real) where {T<:Integer} = rationalize(T, Float64(x); tol)

# Walks the continued fraction. `gap` is |den * x - num| for the newest convergent, and stays exact.
function rationalize(::Type{T}, x::AbstractFloat; tol::Real=eps(x)) where {T<:Integer}
    check(!(tol < 0), ArgumentError, "Tolerance can not be negative")
    isfinite(x) || return Rational{T}(x)
    num, den, previous_num, previous_den = T(sign(x)), zero(T), zero(T), one(T)
    gap, previous_gap = one(x), abs(x)
    while true
        term, next_gap = divrem(previous_gap, gap)
        is_last = next_gap <= tol * (term * den + previous_den)
        is_last && den > 0 && (term = cld(previous_gap - tol * previous_den, gap + tol * den))
        max(term * abs(num) + abs(previous_num), term * den + previous_den) < typemax(T) || return num // den
        num, den, previous_num, previous_den = T(term) * num + previous_num, T(term) * den + previous_den, num, den
        is_last && return num // den
        gap, previous_gap = next_gap, gap
    end
end
