# Iterating over several collections in step, or over one with a count.

export zip, enumerate

struct Zip{Is<:Tuple}
    is::Is
end
zip(iterators...) = Zip(iterators)

@inline function iterate(z::Zip, states...)
    steps = states === () ? first_steps(z.is) : next_steps(z.is, states[1])
    steps === nothing ? nothing : (map(first, steps), map(last, steps))
end
@inline function next_steps(iterators::Tuple, states::Tuple)
    iterators === () && return ()
    step = iterate(iterators[1], states[1])
    step === nothing && return nothing
    others = next_steps(tail(iterators), tail(states))
    others === nothing ? nothing : (step, others...)
end

# Arrays share one counter and one exit, which lets a loop over them vectorize.
@inline iterate(z::Zip{<:Tuple{Array,Vararg{Array}}}, i::Int=1) =
    is_within(i, length(z)) ? (map(a -> @inbounds(a[i]), z.is), i + 1) : nothing

length(z::Zip) = fold_items((n, items) -> IteratorSize(items) isa IsInfinite ? n : min(n, length(items)), typemax(Int), z.is)
size(z::Zip) = fold_items(common_shape, size(z.is[1]), tail(z.is))
last(z::Zip) = (n = length(z); map(items -> items[n], z.is))
eltype(::Type{Zip{Is}}) where {Is} = tuple_type_by(eltype, Is)
IteratorSize(::Type{Zip{Is}}) where {Is} = fold_types(zipped_size, nothing, IteratorSize, Is)
IteratorEltype(::Type{Zip{Is}}) where {Is} = fold_types(least_known, HasEltype(), IteratorEltype, Is)
item_type(::Type{Zip{Is}}) where {Is} = tuple_type_by(item_type, Is)

zipped_size(a, b) = a === nothing || a === b ? b : a isa SizeUnknown || b isa SizeUnknown ? SizeUnknown() : HasLength()

common_shape(shape::Tuple{Int}, items) = (min(shape[1], length(items)),)
common_shape(shape::Tuple, items) = (check(shape == size(items), unequal_shapes, shape, size(items)); shape)
unequal_shapes(a, b) =
    DimensionMismatch("a has size $a, b has size $b, mismatch at dim $(findfirst(d -> a[d] != b[d], eachindex(a)))")

struct Enumerate{I}
    itr::I
end
enumerate(items) = Enumerate(items)

@inline function iterate(e::Enumerate, state=(1,))
    next = iterate(e.itr, tail(state)...)
    next === nothing ? nothing : ((state[1], next[1]), (state[1] + 1, next[2]))
end
length(e::Enumerate) = length(e.itr)
size(e::Enumerate) = size(e.itr)
last(e::Enumerate) = (length(e.itr), last(e.itr))
eltype(::Type{Enumerate{I}}) where {I} = Tuple{Int,eltype(I)}
IteratorSize(::Type{Enumerate{I}}) where {I} = IteratorSize(I)
IteratorEltype(::Type{Enumerate{I}}) where {I} = IteratorEltype(I)
item_type(::Type{Enumerate{I}}) where {I} = Tuple{Int,item_type(I)}
