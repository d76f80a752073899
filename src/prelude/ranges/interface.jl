# Ranges as vectors: indexing, searching, reducing and printing, without visiting the elements.

size(r::AbstractRange) = (length(r),)
isempty(r::AbstractRange) = length(r) == 0
first(r::StepRangeLen) = element_at(r, 1)
last(r::StepRangeLen) = element_at(r, length(r))
copy(r::AbstractRange) = r

const LibraryRange = Union{UnitRange,OneTo,StepRange,StepRangeLen,LinRange}

iterate(r::AbstractRange, done=0) = done < length(r) ? (@inbounds(r[done+1]), done + 1) : nothing

@propagate_inbounds function getindex(r::LibraryRange, i::Int)
    check_bounds(ult_int(sub_int(i, 1), length(r) % Int), r, i)
    element_at(r, i)
end

@propagate_inbounds function getindex(r::LibraryRange, picks::OrdinalRange{<:BitInteger})
    check_bounds(fits(Int(length(r)), picks), r, picks)
    picked(r, picks)
end

getindex(r::LibraryRange, ::Colon) = r

picked(::OneTo{T}, picks::OneTo) where {T} = OneTo(T(last(picks)))
function picked(r::OrdinalRange, picks)
    start = element_at(r, Int(first(picks)))
    stride = step(r) * step(picks)
    stop = advanced(start, stride, length(picks) - 1)
    r isa AbstractUnitRange && picks isa AbstractUnitRange ? (start:stop) : (start:stride:stop)
end
picked(r::LinRange{T}, picks) where {T} =
    LinRange{T}(element_at(r, Int(first(picks))), element_at(r, Int(last(picks))), length(picks))
function picked(r::StepRangeLen{T}, picks) where {T}
    len = Int(length(picks))
    offset = clamp(round(Int, (r.offset - first(picks)) / step(picks)) + 1, 1, max(len, 1))
    ref = precise_at(r, Int(first(picks) + (offset - 1) * step(picks)))
    isone(step(picks)) ? StepRangeLen{T}(ref, r.step, len, offset) : rebuilt(r, ref, r.step * step(picks), len, offset)
end

# A range like `r` with other parts.
rebuilt(::PreciseRange, ref, step, len, offset) = float_range(Float64, ref, step, len, offset)
rebuilt(::StepRangeLen{T}, ref, step, len, offset) where {T} = StepRangeLen{T}(ref, step, len, offset)

reverse(r::OrdinalRange) = last(r):-signed_step(step(r)):first(r)
reverse(r::LinRange{T}) where {T} = LinRange{T}(r.stop, r.start, r.len)
reverse(r::StepRangeLen{T}) where {T} = StepRangeLen{T}(r.ref, -r.step, r.len, max(r.len - r.offset + 1, 1))
signed_step(step) = step isa Unsigned ? signed(step) : step

issorted(r::AbstractRange; options...) =
    isempty(options) ? length(r) <= 1 || step(r) >= zero(step(r)) : issorted(collect(r); options...)
function sort(r::AbstractRange; options...)
    isempty(options) || return sort!(collect(r); options...)
    r isa AbstractUnitRange || issorted(r) ? r : reverse(r)
end

in(x::Integer, r::AbstractUnitRange{<:Integer}) = (first(r) <= x) & (x <= last(r))
function in(x::Real, r::AbstractRange{<:Real})
    isfinite(x) && !isempty(r) && minimum(r) <= x <= maximum(r) || return false
    iszero(step(r)) && return true
    r isa OrdinalRange && x isa Integer && return iszero(rem(x - first(r), step(r)))
    r[clamp(round(Int, (x - first(r)) / step(r)) + 1, 1, length(r))] == x
end
in(c::AbstractChar, r::StepRange{<:AbstractChar}) = Int(c) in Int(first(r)):step(r):Int(last(r))

==(a::OrdinalRange, b::OrdinalRange) =
    isempty(a) ? isempty(b) : !isempty(b) && first(a) == first(b) && last(a) == last(b) && length(a) == length(b)

intersect(a::AbstractUnitRange{<:Integer}, b::AbstractUnitRange{<:Integer}) =
    max(first(a), first(b)):min(last(a), last(b))

function intersect(a::OrdinalRange{<:Integer}, b::OrdinalRange{<:Integer})
    stride = flipsign(lcm(step(a), step(b)), step(a))
    shared = filter(in(b), a)
    isempty(shared) ? (first(a):stride:first(a)-stride) : (first(shared):stride:last(shared))
end

function extrema(r::AbstractRange)
    check(!isempty(r), ArgumentError, "range must be non-empty")
    (min(first(r), last(r)), max(first(r), last(r)))
end
minimum(r::AbstractRange) = extrema(r)[1]
maximum(r::AbstractRange) = extrema(r)[2]

# 0 + 1 + … + (n - 1), halving first so that nothing overflows that need not.
triangle_below(n::Integer) = iseven(n) ? (n >> 1) * (n - 1) : n * (n >> 1)
sum(r::AbstractRange{<:Real}) = length(r) * first(r) + step(r) * triangle_below(length(r))
function sum(r::PreciseRange)
    steps_on_one_side(count) = Float64(ordered_sum(r.step.hi, r.step.lo) * twice_precise(triangle_below(count)))
    Float64(r.ref * r.len + (steps_on_one_side(r.len - r.offset + 1) - steps_on_one_side(r.offset)))
end

@opaque show(io::IO, r::UnitRange)::Nothing = print(io, repr(first(r)), ":", repr(last(r)))
@opaque show(io::IO, r::OneTo)::Nothing = print(io, "Base.OneTo(", last(r), ")")
@opaque show(io::IO, r::LinRange{T}) where {T} =
    print(io, "LinRange{", T, "}(", first(r), ", ", last(r), ", ", length(r), ")")
@opaque function show(io::IO, r::AbstractRange)::Nothing
    iszero(step(r)) && return print(io, "StepRangeLen(", repr(first(r)), ", ", repr(step(r)), ", ", length(r), ")")
    print(io, repr(first(r)), ":", repr(step(r)), ":", repr(last(r)))
end
