# Ranges of exact values, such as integers and characters, in any step.

export StepRange

struct StepRange{T,S} <: OrdinalRange{T,S}
    start::T
    step::S
    stop::T
    function StepRange{T,S}(start, step, stop) where {T,S}
        check(!(T <: AbstractFloat || S <: AbstractFloat), ArgumentError,
            "StepRange should not be used with floating point")
        check(!iszero(step), ArgumentError, "step cannot be zero")
        new(start, step, last_in_steps(convert(T, start), convert(S, step), convert(T, stop)))
    end
end
StepRange(start::T, step::S, stop::T) where {T,S} = StepRange{T,S}(start, step, stop)
convert(::Type{StepRange{T,S}}, r::OrdinalRange) where {T,S} = StepRange{T,S}(first(r), step(r), last(r))

(:)(start::T, step, stop::T) where {T} =
    StepRange(oftype(start + zero(step), start), step, oftype(start + zero(step), stop))
(:)(start::Real, step, stop::Real) = ((a, b) = promoted(:, start, stop); a:step:b)
(:)(start::T, step, stop::T) where {T<:Real} = StepRange{typeof(start + zero(step)),typeof(step)}(start, step, stop)
(:)(start::T, stop::T) where {T<:AbstractChar} = StepRange(start, 1, stop)

runs_past(start, step, stop) = ifelse(step > zero(step), stop < start, start < stop)

# The distance between integers always fits when taken as unsigned.
whole_steps(start::T, step::BitInteger, stop::T) where {T<:BitInteger} =
    div_int(UInt(unsigned(ifelse(step > 0, stop - start, start - stop))), UInt(magnitude(step)))
whole_steps(start, step, stop) = div(stop - start, step)

advanced(start::T, step::BitInteger, count::BitInteger) where {T<:BitInteger} =
    add_int(start, mul_int(cast_number(T, step), cast_number(T, count)))
advanced(start, step, count) = oftype(start, start + count * step)

@inline function last_in_steps(start, step, stop)
    runs_past(start, step, stop) || return advanced(start, step, whole_steps(start, step, stop))
    start isa Union{Integer,AbstractChar} ? advanced(start, sign(step), -1) : stop
end

first(r::StepRange) = r.start
last(r::StepRange) = r.stop
step(r::StepRange) = r.step
isempty(r::StepRange) = runs_past(r.start, r.step, r.stop)
length(r::StepRange{T}) where {T} =
    isempty(r) ? zero(length_type(T)) : whole_steps(r.start, r.step, r.stop) % length_type(T) + true
element_at(r::OrdinalRange, i::Int) = advanced(first(r), step(r), i - 1)

# The state counts the steps that are left, so LLVM knows the trip count whatever the step is.
iterate(r::StepRange{<:BitInteger,<:BitInteger}) =
    isempty(r) ? nothing : (r.start, whole_steps(r.start, r.step, r.stop) % Int)
function iterate(r::StepRange{<:BitInteger,<:BitInteger}, left::Int)
    eq_int(left, 0) && return nothing
    (advanced(r.stop, r.step, sub_int(1, left)), sub_int(left, 1))
end
