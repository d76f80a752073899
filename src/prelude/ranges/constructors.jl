# `range`, from any three of start, step, stop and length, `LinRange` and `logrange`.

export range, LinRange, logrange

struct LinRange{T,L<:Integer} <: AbstractRange{T}
    start::T
    stop::T
    len::L
    lendiv::L
end
function LinRange{T}(start, stop, len::Integer) where {T}
    check_ends(start, stop, len)
    LinRange{T,Int}(start, stop, len, max(len - 1, 1))
end
function LinRange(start, stop, len::Integer)
    T = typeof((stop - start) / len)
    LinRange{T}(convert(T, start), convert(T, stop), len)
end

first(r::LinRange) = r.start
last(r::LinRange) = r.stop
length(r::LinRange) = r.len
step(r::LinRange) = (r.stop - r.start) / r.lendiv
function element_at(r::LinRange{T}, i::Int) where {T}
    share = T <: Rational ? (i - 1) // r.lendiv : (i - 1) / r.lendiv
    convert(T, (1 - share) * r.start + share * r.stop)
end

struct LogRange{T} <: AbstractArray{T,1}
    start::T
    stop::T
    len::Int
end
function logrange(from::Real, to::Real, len::Integer)
    start, stop = map(float, promote(from, to))
    check(0 < start < Inf && 0 < stop < Inf, DomainError, (start, stop),
        "LogRange needs ends that are positive and finite")
    check_ends(start, stop, len)
    LogRange(start, stop, Int(len))
end
logrange(start::Real, stop::Real; length::Integer) = logrange(start, stop, length)
size(r::LogRange) = (r.len,)

@propagate_inbounds function getindex(r::LogRange{T}, i::Int) where {T}
    check_bounds(1 <= i <= r.len, r, i)
    (i == 1 || i == r.len) && return i == 1 ? r.start : r.stop
    target = (precise_log(Float64(r.start)) * (r.len - i) + precise_log(Float64(r.stop)) * (i - 1)) / (r.len - 1)
    near = exp(target.hi)
    T(near + near * Float64(target - precise_log(near)))
end
@opaque show(io::IO, r::LogRange{T}) where {T} =
    print(io, "LogRange{", T, "}(", r.start, ", ", r.stop, ", ", r.len, ")")

const MaybeLength = Union{Nothing,Integer}
range(; start=nothing, stop=nothing, length::MaybeLength=nothing, step=nothing) = range_from(start, step, stop, length)
range(start; stop=nothing, length::MaybeLength=nothing, step=nothing) = range_from(start, step, stop, length)
range(start, stop; length::MaybeLength=nothing, step=nothing) = range_from(start, step, stop, length)
range(start, stop, length::Integer) = range_by_ends(start, stop, length)

function range_from(start, step, stop, len)
    if len === nothing
        start === nothing && step === nothing && stop isa Integer && return OneTo(stop)
        start === nothing || stop === nothing || return step === nothing ? (start:stop) : (start:step:stop)
    elseif stop === nothing
        start === nothing && step === nothing && return OneTo(len)
        start === nothing || return step === nothing ? range_in_ones(start, len) : range_by_step(start, step, len)
    elseif start === nothing
        step === nothing && return range_in_ones(stop - (len - 1), len)
        return reverse(range_by_step(stop, -signed_step(step), len))
    elseif step === nothing
        return range_by_ends(start, stop, len)
    end
    throw(bad_range_arguments(start, step, stop, len))
end

@opaque bad_range_arguments(start, step, stop, len)::ArgumentError = ArgumentError(string(
    "Cannot construct range from arguments:\nstart = ", start, "\nstep = ", step, "\nstop = ", stop, "\nlength = ", len,
    "\nTry specifying ", any(isnothing, (start, step, stop, len)) ? "more arguments.\n" : "only three arguments\n"))

range_in_ones(start::Integer, len::Integer) = start:start+(len-one(len))
range_in_ones(start, len::Integer) = range_by_step(start, oftype(start - start, 1), len)

function range_by_step(start, step, len::Integer)
    start isa Real && step isa Real && start + step isa IEEEFloat &&
        return float_range_by_step(oftype(start + step, start), oftype(start + step, step), Int(len))
    stop = start + step * (len - one(len))
    stop isa Signed ? StepRange{typeof(stop),typeof(step)}(start, step, stop) : StepRangeLen(start, step, len)
end

function range_by_ends(from, to, len::Integer)
    start, stop = promote(from, to)
    start isa IEEEFloat && return float_range_by_ends(start, stop, Int(len))
    start isa Integer || return LinRange(start, stop, len)
    len < 2 && return float_range_by_ends(float(start), float(stop), Int(len))
    fraction_range_by_ends(Float64, Int(start), Int(stop), Int(len), 1)
end
