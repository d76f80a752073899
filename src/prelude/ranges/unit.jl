# Ranges of integers in steps of one.

export AbstractRange, AbstractUnitRange, UnitRange, :, step

abstract type AbstractRange{T} <: AbstractArray{T,1} end
abstract type OrdinalRange{T,S} <: AbstractRange{T} end
abstract type AbstractUnitRange{T} <: OrdinalRange{T,T} end

struct UnitRange{T<:Real} <: AbstractUnitRange{T}
    start::T
    stop::T
    UnitRange{T}(start::T, stop::T) where {T<:Integer} = new(start, ifelse(stop < start, start - one(T), stop))
end

struct OneTo{T<:Integer} <: AbstractUnitRange{T}
    stop::T
    OneTo{T}(stop::T) where {T} = new(max(stop, zero(T)))
end
OneTo(stop::T) where {T<:Integer} = OneTo{T}(stop)

(:)(start::T, stop::T) where {T<:Integer} = UnitRange{T}(start, stop)
(:)(start::Real, stop::Real) = ((a, b) = promoted(:, start, stop); a:b)

first(r::UnitRange) = r.start
first(::OneTo{T}) where {T} = one(T)
last(r::Union{UnitRange,OneTo}) = r.stop
step(::AbstractUnitRange{T}) where {T} = one(T)
isempty(r::AbstractUnitRange) = last(r) < first(r)
length(r::AbstractUnitRange) = isempty(r) ? 0 : Int(last(r)) - Int(first(r)) + 1

iterate(r::AbstractUnitRange) = isempty(r) ? nothing : (first(r), first(r))
function iterate(r::Union{UnitRange{T},OneTo{T}}, i::T) where {T<:BitInteger}
    eq_int(i, r.stop) && return nothing
    next = add_int(i, cast_number(T, 1))
    (next, next)
end

# A @simd loop counts its trips, so that its length is known before it starts.
struct Counted{A}
    items::A
    count::Int
end

simd_iterator(items) = Counted(items, Int(length(items)))
simd_iterator(r::AbstractUnitRange) = r
iterate(loop::Counted, done::Int=0) = done < loop.count ? (@inbounds(loop.items[done+1]), done + 1) : nothing
