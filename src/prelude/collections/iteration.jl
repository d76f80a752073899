# The iteration protocol's traits, and what any iterable can answer.

export first, last, only, isempty, foreach, values, iterate, length, peek

abstract type IteratorSize end
struct HasLength <: IteratorSize end
struct HasShape{N} <: IteratorSize end
struct SizeUnknown <: IteratorSize end
struct IsInfinite <: IteratorSize end

IteratorSize(items) = IteratorSize(typeof(items))
IteratorSize(::Type) = HasLength()
IteratorSize(::Type{<:AbstractArray{T,N} where {T}}) where {N} = HasShape{N}()
IteratorSize(::Type{<:Union{Number,Ref}}) = HasShape{0}()
has_length(items) = IteratorSize(items) isa Union{HasLength,HasShape}

abstract type IteratorEltype end
struct HasEltype <: IteratorEltype end
struct EltypeUnknown <: IteratorEltype end

IteratorEltype(items) = IteratorEltype(typeof(items))
IteratorEltype(::Type) = HasEltype()
has_eltype(items) = IteratorEltype(items) isa HasEltype

# A type that holds every item of such an iterable, as far as inference can tell.
item_type(::Type{I}) where {I} = return_type(typeof(item_at), I, Int)
item_type(::Type{<:AbstractArray{T}}) where {T} = T
item_type(::Type{Never}) = Never

function item_at(items, position::Int)
    for x in items
        position -= 1
        position == 0 && return x
    end
    throw(ArgumentError("collection must be non-empty"))
end

isempty(items) = iterate(items) === nothing
values(items) = items
first(items) = item_at(items, 1)
last(items) = items[end]

check_item_count(n) = check(n >= 0, ArgumentError, "Number of elements must be non-negative")
first(items, n::Integer) = collect(take(items, n))
first(v::AbstractVector, n::Integer) = (check_item_count(n); v[1:min(n, length(v))])
last(items, n::Integer) = last(collect(items), n)
last(v::AbstractVector, n::Integer) = (check_item_count(n); v[max(1, length(v) - n + 1):length(v)])

function only(items)
    next = iterate(items)
    next === nothing && throw(ArgumentError("Collection is empty, must contain exactly 1 element"))
    check(iterate(items, next[2]) === nothing, ArgumentError,
        "Collection has multiple elements, must contain exactly 1 element")
    next[1]
end
only(t::Tuple) =
    nfields(t) == 1 ? t[1] : throw(ArgumentError("Tuple contains $(nfields(t)) elements, must contain exactly 1 element"))

foreach(f, items) = fold_items((_, x) -> (f(x); nothing), nothing, items)
foreach(f, a, b, more...) = foreach(Splat(f), zip(a, b, more...))
