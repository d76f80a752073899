# Circular functions, of radians, half turns and degrees.

export sin, cos, tan, sincos, asin, acos, atan, sec, csc, cot, asec, acsc, acot, sinpi, cospi, tanpi, sincospi, sinc,
    cosc, sind, cosd, tand, sincosd, secd, cscd, cotd, asind, acosd, atand, asecd, acscd, acotd, deg2rad, rad2deg,
    mod2pi, rem2pi

infinite_angle(call::String, variable::String, x) =
    DomainError(x, string(call, " is only defined for finite ", variable, "."))
check_finite_angle(call::String, variable::String, x) = check(!isinf(x), infinite_angle, call, variable, x)

sin(x::MachineFloat) = (check_finite_angle("sin(x)", "x", x); math_function(:sin, x))
cos(x::MachineFloat) = (check_finite_angle("cos(x)", "x", x); math_function(:cos, x))
tan(x::MachineFloat) = (check_finite_angle("tan(x)", "x", x); math_function(:tan, x))
sincos(x::IEEEFloat) = (check_finite_angle("sincos(x)", "x", x); (sin(x), cos(x)))
sincos(x::Number) = (sin(x), cos(x))

function asin(x::MachineFloat)
    check(!(abs(x) > one(x)), DomainError, x, "asin(x) is not defined for |x| > 1.")
    math_function(:asin, x)
end
function acos(x::MachineFloat)
    check(!(abs(x) > one(x)), DomainError, x, "acos(x) not defined for |x| > 1")
    math_function(:acos, x)
end
atan(x::MachineFloat) = math_function(:atan, x)
atan(y::T, x::T) where {T<:MachineFloat} = math_function(:atan2, y, x)
atan(y::Float16, x::Float16) = Float16(atan(Float32(y), Float32(x)))
atan(y::Real, x::Real) = atan(promote(float(y), float(x))...)
atan(::T, ::T) where {T<:AbstractFloat} = undefined_operation(atan, T)

sin(x::Real) = through_float(sin, x)
cos(x::Real) = through_float(cos, x)
tan(x::Real) = through_float(tan, x)
asin(x::Real) = through_float(asin, x)
acos(x::Real) = through_float(acos, x)
atan(x::Real) = through_float(atan, x)
sec(x::Number) = inv(cos(x))
csc(x::Number) = inv(sin(x))
cot(x::Number) = inv(tan(x))
asec(x::Number) = acos(inv(x))
acsc(x::Number) = asin(inv(x))
acot(x::Number) = atan(inv(x))

# Taking off whole turns is exact, and keeps the argument within SLEEF's range.
without_turns(x) = x - 2 * trunc(x / 2)
function sinpi(x::MachineFloat)
    check_finite_angle("`sinpi(x)`", "`x`", x)
    isinteger(x) ? copysign(zero(x), x) : math_function(:sinpi, without_turns(x))
end
cospi(x::MachineFloat) = (check_finite_angle("`cospi(x)`", "`x`", x); math_function(:cospi, without_turns(x)) + zero(x))
tanpi(x::MachineFloat) = (check_finite_angle("`tanpi(x)`", "`x`", x); sinpi(x) / cospi(x))
sinpi(x::Real) = through_float(sinpi, x)
cospi(x::Real) = through_float(cospi, x)
tanpi(x::Real) = through_float(tanpi, x)
cospi(n::Integer) = isodd(n) ? -1.0 : 1.0
sincospi(x::Number) = (sinpi(x), cospi(x))
sinc(x::Number) = (y = float(x); iszero(y) ? one(y) : y isa Real && isinf(y) ? zero(y) : sinpi(y) / (π * y))
sinc(n::Integer) = oftype(n, iszero(n))

# The derivative of sinc. Near zero its two terms cancel, so the Taylor series takes over.
function cosc(x::Real)
    y = float(x)
    abs(y) >= 0.25 && return isinf(y) ? zero(y) : (cospi(y) - sinc(y)) / y
    angle, series = π * y, zero(y)
    for n in 16:-2:2
        series = (n - series * angle^2) / (n * (n + 1))
    end
    -(π * angle) * series
end

deg2rad(x::Number) = (y = float(x); y * (oftype(real(y), π) / 180))
rad2deg(x::Number) = (y = float(x); y * (180 / oftype(real(y), π)))

const RADIANS_PER_DEGREE = TwicePrecision(0.017453292519943295, 2.9486522708701687e-19)

# The sine of `degrees + 90 * quarters`. Reducing in degrees is exact, so multiples of 30 give exact results.
function sine_of_degrees(degrees::Float64, quarters::Int)
    isnan(degrees) && return degrees
    within_turn = abs(degrees) < 1.0e9 ? degrees : rem(degrees, 360.0)
    nearest = round(within_turn / 90)
    angle = RADIANS_PER_DEGREE * (within_turn - 90 * nearest)
    quadrant = mod(Int(nearest) + quarters, 4)
    size = isodd(quadrant) ? cos(angle.hi) - angle.lo * sin(angle.hi) : sine_near_zero(angle)
    quadrant < 2 ? size : 0.0 - size
end
sine_near_zero(angle) = Float64(TwicePrecision(angle.hi, angle.lo * cos(angle.hi) + sine_less_angle(angle.hi)))

# sin(x) - x by its Taylor series, for |x| ≤ π/4.
sine_less_angle(x::Float64) = x^3 * evalpoly(x^2, (-1 / 6, 1 / 120, -1 / 5040, 1 / 362880, -1 / 39916800,
    1 / 6227020800, -1 / 1307674368000, 1 / 355687428096000))

function sind(x::IEEEFloat)
    check_finite_angle("`sind(x)`", "`x`", x)
    sine = oftype(x, sine_of_degrees(Float64(x), 0))
    iszero(sine) ? copysign(sine, x) : sine
end
cosd(x::IEEEFloat) = (check_finite_angle("`cosd(x)`", "`x`", x); oftype(x, sine_of_degrees(Float64(x), 1)))
sind(x::Real) = through_float(sind, x)
cosd(x::Real) = through_float(cosd, x)
tand(x::Real) = sind(x) / cosd(x)
sincosd(x::Real) = (sind(x), cosd(x))
secd(x::Real) = inv(cosd(x))
cscd(x::Real) = inv(sind(x))
cotd(x::Real) = inv(tand(x))
asind(x::Real) = rad2deg(asin(x))
acosd(x::Real) = rad2deg(acos(x))
atand(x::Real) = rad2deg(atan(x))
atand(y::Real, x::Real) = rad2deg(atan(y, x))
asecd(x::Real) = rad2deg(asec(x))
acscd(x::Real) = rad2deg(acsc(x))
acotd(x::Real) = rad2deg(acot(x))

const FULL_TURN = TwicePrecision(6.283185307179586, 2.4492935982947064e-16)

# `x` less the nearest whole number of turns. Beyond what twice the precision can reduce, SLEEF does it.
function nearest_angle(x::Float64)
    abs(x) > 1.0e12 && return TwicePrecision(atan(sin(x), cos(x)), 0.0)
    turns = round(x / FULL_TURN.hi)
    TwicePrecision(fma(-turns, FULL_TURN.hi, x), 0.0) - exact_product(turns, FULL_TURN.lo)
end

function rem2pi(x::Float64, mode::RoundingMode)
    isfinite(x) || return NaN
    iszero(x) && return x
    angle = nearest_angle(x)
    mode === RoundNearest && return Float64(angle)
    is_positive = mode === RoundDown || (mode === RoundToZero && x > 0)
    Float64(is_positive == (angle.hi > 0) ? angle : is_positive ? angle + FULL_TURN : angle - FULL_TURN)
end
rem2pi(x::Real, mode::RoundingMode) = oftype(float(x), rem2pi(Float64(x), mode))
mod2pi(x::Real) = rem2pi(x, RoundDown)
