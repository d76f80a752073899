# Ranges in steps of one.

export AbstractRange, OrdinalRange, AbstractUnitRange, UnitRange, :, step

abstract type AbstractRange{T} <: AbstractArray{T,1} end
abstract type OrdinalRange{T,S} <: AbstractRange{T} end
abstract type AbstractUnitRange{T} <: OrdinalRange{T,T} end

struct UnitRange{T<:Real} <: AbstractUnitRange{T}
    start::T
    stop::T
    UnitRange{T}(start::T, stop::T) where {T<:Real} = new(start, last_in_ones(start, stop))
end
UnitRange{T}(start::Real, stop::Real) where {T<:Real} = UnitRange{T}(convert(T, start), convert(T, stop))
UnitRange{T}(r::AbstractUnitRange) where {T<:Real} = UnitRange{T}(first(r), last(r))
UnitRange(start::Real, stop::Real) = UnitRange{promote_type(typeof(start), typeof(stop))}(start, stop)
UnitRange(r::AbstractUnitRange) = first(r):last(r)
convert(::Type{UnitRange{T}}, r::AbstractUnitRange) where {T} = UnitRange{T}(r)

last_in_ones(start::T, stop::T) where {T<:BitInteger} =
    select_value(lt_int(stop, start), sub_int(start, cast_number(T, 1)), stop)
last_in_ones(start, stop) = stop < start ? start - one(start) : start + floor(stop - start)

struct OneTo{T<:Integer} <: AbstractUnitRange{T}
    stop::T
    OneTo{T}(stop::T) where {T} = new(max(stop, zero(T)))
end
OneTo(stop::T) where {T<:Integer} = OneTo{T}(stop)

# Nearly every loop runs the methods for BitIntegers, so they call builtins and load nothing else.
(:)(start::T, stop::T) where {T<:BitInteger} = construct(UnitRange{T}, start, last_in_ones(start, stop))
(:)(start::T, stop::T) where {T<:Real} = UnitRange{T}(start, stop)
(:)(start::Real, stop::Real) = ((a, b) = promoted(:, start, stop); a:b)

first(r::UnitRange) = r.start
first(::OneTo{T}) where {T} = one(T)
last(r::Union{UnitRange,OneTo}) = r.stop
step(::AbstractUnitRange{T}) where {T} = one(T) - zero(T)
isempty(r::AbstractUnitRange) = last(r) < first(r)
length(r::OneTo{Int}) = r.stop
length(r::UnitRange{Int}) = add_int(sub_int(r.stop, r.start), 1)
length(r::AbstractUnitRange{T}) where {T} =
    isempty(r) ? zero(length_type(T)) : distance_in(length_type(T), first(r), last(r)) + true

length_type(::Type{T}) where {T} = T === UInt ? UInt : Int
distance_in(::Type{T}, from::Integer, to::Integer) where {T} = to % T - from % T
distance_in(::Type{T}, from, to) where {T} = round(T, to - from)

iterate(r::UnitRange{<:BitInteger}) = lt_int(r.stop, r.start) ? nothing : (r.start, r.start)
iterate(r::OneTo{T}) where {T<:BitInteger} = isempty(r) ? nothing : (one(T), one(T))
function iterate(r::Union{UnitRange{T},OneTo{T}}, i::T) where {T<:BitInteger}
    eq_int(i, r.stop) && return nothing
    next = add_int(i, cast_number(T, 1))
    (next, next)
end

element_at(r::AbstractUnitRange{T}, i::Int) where {T<:BitInteger} = add_int(first(r), cast_number(T, sub_int(i, 1)))

# A @simd loop counts its trips, so that its length is known before it starts.
struct Counted{A}
    items::A
    count::Int
end

simd_iterator(items) = Counted(items, Int(length(items)))
simd_iterator(r::AbstractUnitRange) = r
iterate(loop::Counted, done::Int=0) = done < loop.count ? (@inbounds(loop.items[done+1]), done + 1) : nothing
