# Ranges held as a reference element, a step and a length. Floats that look like short fractions are taken
# as those, and computed in twice the precision, so that `(0:0.1:1)[4]` is 0.3.

export StepRangeLen

struct StepRangeLen{T,R,S,L<:Integer} <: AbstractRange{T}
    ref::R
    step::S
    len::L
    offset::L # the index of `ref`
end
function StepRangeLen{T}(ref::R, step::S, len::Integer, offset::Integer=1) where {T,R,S}
    check(len >= 0, negative_length, len)
    StepRangeLen{T,R,S,Int}(ref, step, len, offset)
end
StepRangeLen(ref, step, len::Integer, offset::Integer=1) =
    StepRangeLen{typeof(ref + zero(step))}(ref, step, len, offset)
negative_length(len) = ArgumentError(string("length cannot be negative, got ", len))

const PreciseRange = StepRangeLen{Float64,TwicePrecision{Float64},TwicePrecision{Float64},Int}

length(r::StepRangeLen) = r.len
step(r::StepRangeLen{T}) where {T} = T <: AbstractFloat ? T(r.step) : r.step
precise_at(r::StepRangeLen, i::Int) = r.ref + r.step * (i - r.offset)
element_at(r::StepRangeLen{T}, i::Int) where {T} = convert(T, precise_at(r, i))
element_at(r::PreciseRange, i::Int) = precise_at(r, i).hi
function precise_at(r::PreciseRange, i::Int)
    steps = Float64(i - r.offset)
    head = exact_sum(r.ref.hi, steps * r.step.hi)
    exact_sum(head.hi, head.lo + (steps * r.step.lo + r.ref.lo))
end

# Moves enough bits from `hi` to `lo` that `hi` times any count of steps in the range is exact.
function shortened(step::TwicePrecision, len::Int, offset::Int)
    spare = len < 2 ? 0 : min(27, significant_bits(max(offset - 1, len - offset) - 1) + 1)
    hi = cast_bits(Float64, bits_of(step.hi) >> spare << spare)
    TwicePrecision(hi, (step.hi - hi) + step.lo)
end

# For the narrower floats, a Float64 is precise enough.
float_range(::Type{T}, ref::TwicePrecision, step::TwicePrecision, len::Int, offset::Int) where {T} =
    T === Float64 ? StepRangeLen{T}(ref, shortened(step, len, offset), len, offset) :
    StepRangeLen{T}(Float64(ref), Float64(step), len, offset)
literal_range(start::T, step::T, len::Int) where {T} =
    T === Float64 ? StepRangeLen{T}(twice_precise(start), twice_precise(step), len) :
    StepRangeLen{T}(Float64(start), Float64(step), len)

# The first convergent of x's continued fraction that rounds to x, or the last with terms of half the precision.
@noinline function short_fraction(x::T) where {T<:IEEEFloat}
    limit = maxintfloat(T === Float64 ? Float32 : Float16)
    num, den, previous_num, previous_den = 1, 0, 0, 1
    rest = x
    while abs(rest) <= limit
        term = cast_number(Int, rest)
        next_num, next_den = term * num + previous_num, term * den + previous_den
        max(abs(next_num), abs(next_den)) <= Int(limit) || break
        num, den, previous_num, previous_den = next_num, next_den, num, den
        T(num) / T(den) == x && break
        rest = inv(rest - term)
    end
    (num, den)
end
is_fraction(x, (num, den)) = den != 0 && oftype(x, num / den) == x

# The denominator over which both are whole numbers that their type holds exactly, or 0.
function common_denominator(x::T, y::T, x_den::Int, y_den::Int) where {T}
    (x_den == 0 || y_den == 0) && return 0
    den = x_den * div(y_den, gcd(x_den, y_den))
    max(abs(x * den), abs(y * den)) <= maxintfloat(T) ? den : 0
end
function common_denominator(x, y)
    x_parts, y_parts = short_fraction(x), short_fraction(y)
    is_fraction(x, x_parts) && is_fraction(y, y_parts) ? common_denominator(x, y, x_parts[2], y_parts[2]) : 0
end

precise_ratio(num::Int, den::Int) = twice_precise(num) / Float64(den)

# For a number that is known to fit.
nearest_int(x::IEEEFloat) = cast_number(Int, round_float(x))

# The reference is the element nearest to zero, where an absolute error would show most.
function fraction_range(::Type{T}, start::Int, step::Int, len::Int, den::Int) where {T}
    offset = len < 2 || step == 0 ? 1 : clamp(nearest_int(1 - start / step), 1, len)
    float_range(T, precise_ratio(start + (offset - 1) * step, den), precise_ratio(step, den), len, offset)
end

is_between(a, x, b) = (a <= x) & (x <= b) | (b <= x) & (x <= a)

(:)(start::T, stop::T) where {T<:AbstractFloat} = start:one(T):stop
(:)(start::T, step::Real, stop::T) where {T<:AbstractFloat} = (:)(promote(start, step, stop)...)
(:)(start::T, step::AbstractFloat, stop::T) where {T<:Real} = (:)(promote(start, step, stop)...)
(:)(start::T, step::AbstractFloat, stop::T) where {T<:AbstractFloat} = (:)(promote(start, step, stop)...)
(:)(start::T, step::T, stop::T) where {T<:AbstractFloat} = StepRangeLen(start, step, literal_length(start, step, stop))

@noinline function (:)(start::T, step::T, stop::T) where {T<:IEEEFloat}
    check(step != 0, ArgumentError, "range step cannot be zero")
    den, stop_parts = common_denominator(start, step), short_fraction(stop)
    if den != 0 && is_fraction(stop, stop_parts)
        start_num, step_num = nearest_int(start * den), nearest_int(step * den)
        stop_num, stop_den = stop_parts
        len = max(0, div(den * stop_num + stop_den * (step_num - start_num), step_num * stop_den))
        # The products above may have overflowed.
        reaches_stop = is_between(start, start + (len - 1) * step, stop + step / 2)
        reaches_stop && !is_between(start, start + len * step, stop) &&
            return fraction_range(T, start_num, step_num, len, den)
    end
    literal_range(start, step, literal_length(start, step, stop))
end

function literal_length(start, step, stop)
    steps = (stop - start) / step
    steps <= 0 && return Int(steps == 0)
    whole = round(Int, steps)
    reached = start + whole * step
    whole + !(start < stop < reached || start > stop > reached)
end

@noinline function float_range_by_step(start::T, step::T, len::Int) where {T<:IEEEFloat}
    den = common_denominator(start, step)
    den == 0 && return literal_range(start, step, len)
    fraction_range(T, nearest_int(start * den), nearest_int(step * den), len, den)
end

bad_length(start, stop, len) = ArgumentError(string("range(", start, ", stop=", stop, ", length=", len, "): ",
    len < 0 ? "negative length" : "endpoints differ"))
check_ends(start, stop, len) = check(len >= 0 && (len != 1 || start == stop), bad_length, start, stop, len)

@noinline function float_range_by_ends(start::T, stop::T, len::Int) where {T<:IEEEFloat}
    check_ends(start, stop, len)
    len < 2 && return unsummed_step_range(start, start, -stop, len)
    start == stop && return literal_range(start, zero(T), len)
    den = common_denominator(start, stop, short_fraction(start)[2], short_fraction(stop)[2])
    start_num, stop_num = den == 0 ? (0, 0) : (nearest_int(start * den), nearest_int(stop * den))
    is_fraction(start, (start_num, den)) && is_fraction(stop, (stop_num, den)) ?
    fraction_range_by_ends(T, start_num, stop_num, len, den) : literal_range_by_ends(start, stop, len)
end

# The step is `a + b`, which may overflow.
unsummed_step_range(start::T, a::T, b::T, len::Int) where {T} =
    float_range(T, twice_precise(Float64(start)), TwicePrecision(Float64(a), Float64(b)), len, 1)

function fraction_range_by_ends(::Type{T}, start::Int, stop::Int, len::Int, den::Int) where {T}
    start == stop && return float_range(T, precise_ratio(start, den), twice_precise(0), len, 1)
    offset = clamp(round(Int, start / (Float64(start) - Float64(stop)) * (len - 1) + 1), 1, len)
    scale = twice_precise(len - 1) * twice_precise(den)
    ref = twice_precise(start) * (len - offset) + twice_precise(stop) * (offset - 1)
    float_range(T, ref / scale, (twice_precise(stop) - twice_precise(start)) / scale, len, offset)
end

# Estimates the element nearest to zero and the step, and then corrects both so that the ends are hit exactly.
function literal_range_by_ends(start::T, stop::T, len::Int) where {T}
    check(isfinite(start) && isfinite(stop), infinite_ends, start, stop)
    parts = isfinite(stop - start) ? 1 : len
    span = stop / parts - start / parts
    offset = round(Int, clamp(-(start / span) / parts * (len - 1) + 1, 1, len))
    if offset == 1 || offset == len
        ref, step = offset == 1 ? start : stop, span / (len - 1) * parts
    else
        share = (offset - 1) / (len - 1)
        ref = T((1 - share) * start + share * stop)
        step = offset - 1 < len - offset ? (ref - start) / (offset - 1) : (stop - ref) / (len - offset)
    end
    isfinite(step) || return unsummed_step_range(start, -start, stop, len)
    stride = T === Float64 ? shortened(twice_precise(step), len, offset).hi : Float64(step)
    start_error = shortfall(start, exact_sum((1 - offset) * stride, Float64(ref)))
    step_error = (shortfall(stop, exact_sum((len - offset) * stride, Float64(ref))) - start_error) / (len - 1)
    ref_error = start_error - (1 - offset) * step_error
    float_range(T, TwicePrecision(Float64(ref), ref_error), TwicePrecision(stride, step_error), len, offset)
end
shortfall(target, reached::TwicePrecision) = (target - reached.hi) - reached.lo
infinite_ends(start, stop) = ArgumentError(string("start and stop must be finite, got ", start, " and ", stop))
