# Set, and set operations on any collections.

export Set, union, union!, ∪, intersect, intersect!, ∩, setdiff, setdiff!, symdiff, symdiff!, issubset, ⊆, ⊇, ⊈, ⊊,
    issetequal, isdisjoint, in!

struct Set{T} <: AbstractSet{T}
    dict::Dict{T,Nothing}
    Set{T}() where {T} = new(Dict{T,Nothing}())
end
Set{T}(items) where {T} = union!(Set{T}(), items)
Set() = Set{Any}()
Set(items) = has_eltype(items) ? Set{eltype(items)}(items) : Set(collect(items))
convert(::Type{S}, s::AbstractSet) where {S<:AbstractSet} = s isa S ? s : S(s)
convert(::Type{S}, s::S) where {S<:AbstractSet} = s

length(s::Set) = length(s.dict)
@inline iterate(s::Set, state...) = iterate(keys(s.dict), state...)
in(x, s::Set) = haskey(s.dict, x)
push!(s::Set, x) = (s.dict[x] = nothing; s)
push!(s::AbstractSet, x, y, more...) = union!(s, (x, y, more...))
in!(x, s::AbstractSet) = x in s || (push!(s, x); false)
delete!(s::Set, x) = (delete!(s.dict, x); s)
pop!(s::Set) = (check(!isempty(s), ArgumentError, "set must be non-empty"); pop!(s.dict).first)
pop!(s::AbstractSet, x) = found_value(pop!(s, x, no_value), x)
pop!(s::Set, x, default) = (held = getkey(s.dict, x, default); delete!(s, x); held)
empty!(s::Set) = (empty!(s.dict); s)
sizehint!(s::Set, n::Integer) = (sizehint!(s.dict, n); s)

isempty(s::AbstractSet) = length(s) == 0
empty(s::AbstractSet, ::Type{T}=eltype(s)) where {T} = Set{T}()
copy(s::AbstractSet) = union!(empty(s), s)
filter(keep, s::AbstractSet) = union!(empty(s), Filter(keep, s))
filter!(keep, s::AbstractSet) = setdiff!(s, collect(Filter(x -> !keep(x), s)))
map(f, ::AbstractSet) = error("map is not defined on sets")

# Something to test membership in, quickly.
as_set(items) = items isa Union{AbstractSet,AbstractRange} ? items : Set(items)

# The result of a set operation is a Set if its first argument is one, and otherwise a Vector.
function distinct_copy(items, others::Tuple)
    T = promote_type(eltype(items), map(eltype, others)...)
    items isa AbstractSet ? union!(empty(items, T), items) : unique!(collect(T, Filter(Returns(true), items)))
end
with_eltype(items) = has_eltype(items) ? items : collect(items)
function set_operation(op!, items, others::Tuple)
    known = map(with_eltype, others)
    op!(distinct_copy(with_eltype(items), known), known...)
end

union(items, others...) = set_operation(union!, items, others)
intersect(items, others...) = set_operation(intersect!, items, others)
symdiff(items, others...) = set_operation(symdiff!, items, others)
setdiff(items, others...) = set_operation(setdiff!, items, others)
setdiff(s::AbstractSet, others...) = setdiff!(copy(s), others...)
const ∪ = union
const ∩ = intersect

add_items!(dest, items) = fold_items(push!, dest, items)
union!(s::AbstractSet, others...) = fold_items(add_items!, s, others)
union!(v::AbstractVector, others...) = unique!(fold_items(add_items!, v, map(collect, others)))
intersect!(s::AbstractSet, others...) = fold_items((s, other) -> filter!(in(as_set(other)), s), s, others)
intersect!(v::AbstractVector, others...) = fold_items((v, other) -> filter!(in(as_set(other)), v), unique!(v), others)
setdiff!(s::AbstractSet, others...) = fold_items((s, other) -> fold_items(delete!, s, other), s, others)
setdiff!(v::AbstractVector, others...) = fold_items((v, other) -> filter!(∉(as_set(other)), v), unique!(v), others)
function symdiff!(s::AbstractSet, others...)
    for other in others, x in unique(other)
        x in s ? delete!(s, x) : push!(s, x)
    end
    s
end
function symdiff!(v::AbstractVector, others...)
    kept = symdiff!(Set(v), others...)
    filter!(in(kept), union!(v, others...))
end

issubset(a, b) = all(in(as_set(b)), a)
const ⊆ = issubset
⊇(a, b) = b ⊆ a
⊈(a, b) = !(a ⊆ b)
⊊(a, b) = a ⊆ b && !(b ⊆ a)
issetequal(a, b) = a ⊆ b && b ⊆ a
isdisjoint(a, b) = !any(in(as_set(b)), a)
==(a::AbstractSet, b::AbstractSet) = length(a) == length(b) && a ⊆ b
<(a::AbstractSet, b::AbstractSet) = a ⊊ b
<=(a::AbstractSet, b::AbstractSet) = a ⊆ b
