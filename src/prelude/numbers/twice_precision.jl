# A number held as the unevaluated sum of two floats, after Dekker. Powers, angles and float ranges use it.

struct TwicePrecision{T}
    hi::T
    lo::T
end

Float64(x::TwicePrecision) = x.hi + x.lo

# Exact if `big` is the larger in magnitude.
ordered_sum(big::Float64, small::Float64) = (hi = big + small; TwicePrecision(hi, (big - hi) + small))
exact_sum(x::Float64, y::Float64) = abs(y) > abs(x) ? ordered_sum(y, x) : ordered_sum(x, y)
exact_product(x::Float64, y::Float64) = (hi = x * y; TwicePrecision(hi, fma(x, y, -hi)))

# The correction to a result of zero, Inf or NaN would lose its sign or be NaN.
corrected(hi::Float64, lo::Float64) =
    iszero(hi) | !isfinite(hi) ? TwicePrecision(hi, copysign(0.0, hi)) : ordered_sum(hi, lo)

-(x::TwicePrecision) = TwicePrecision(-x.hi, -x.lo)
-(x::TwicePrecision, y::TwicePrecision) = x + -y
-(x::TwicePrecision, y::Real) = x + -Float64(y)
+(x::TwicePrecision, y::Real) = x + TwicePrecision(Float64(y), 0.0)
function +(x::TwicePrecision, y::TwicePrecision)
    big, small = abs(x.hi) > abs(y.hi) ? (x, y) : (y, x)
    head = ordered_sum(big.hi, small.hi)
    ordered_sum(head.hi, head.lo + small.lo + big.lo)
end
*(x::TwicePrecision, y::Real) = x * TwicePrecision(Float64(y), 0.0)
function *(x::TwicePrecision, y::TwicePrecision)
    head = exact_product(x.hi, y.hi)
    corrected(head.hi, (x.hi * y.lo + x.lo * y.hi) + head.lo)
end
/(x::TwicePrecision, y::Real) = x / TwicePrecision(Float64(y), 0.0)
function /(x::TwicePrecision, y::TwicePrecision)
    quotient = x.hi / y.hi
    corrected(quotient, (fma(-quotient, y.hi, x.hi) + x.lo - quotient * y.lo) / y.hi)
end

twice_precise(x::Float64) = TwicePrecision(x, 0.0)
twice_precise(n::Int) = exact_sum(Float64(n & -2048), Float64(n & 2047))

const LOG_OF_TWO = TwicePrecision(0.6931471805599453, 2.3190468138462996e-17)

# By the series of 2 atanh((m - 1) / (m + 1)) for the significand m.
function precise_log(x::Float64)
    ratio = twice_precise(significand(x) - 1) / exact_sum(significand(x), 1.0)
    series = twice_precise(0.0)
    for n in 49:-2:1
        series = series * ratio * ratio + twice_precise(2.0) / n
    end
    LOG_OF_TWO * exponent(x) + series * ratio
end
