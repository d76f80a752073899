# What generator expressions are lowered to. Each can be stepped by `iterate`, or run as plain nested loops by
# `fold_items`, which reductions and `collect` use.

struct Generator{I,F}
    f::F
    iter::I
    Generator(f, iter) = new{typeof(iter),Typeof(f)}(f, iter)
end

@inline function iterate(g::Generator, state...)
    next = iterate(g.iter, state...)
    next === nothing ? nothing : (g.f(next[1]), next[2])
end
length(g::Generator) = length(g.iter)
size(g::Generator) = size(g.iter)
keys(g::Generator) = keys(g.iter)
isempty(g::Generator) = isempty(g.iter)
last(g::Generator) = g.f(last(g.iter))
IteratorSize(::Type{<:Generator{I}}) where {I} = IteratorSize(I)
IteratorEltype(::Type{<:Generator}) = EltypeUnknown()
item_type(::Type{Generator{I,F}}) where {I,F} = return_type(F, item_type(I))
@inline fold_items(op, total, g::Generator) = (f = g.f; fold_items((t, x) -> op(t, f(x)), total, g.iter))

struct Filter{F,I}
    flt::F
    itr::I
end

@inline function iterate(kept::Filter, state...)
    next = iterate(kept.itr, state...)
    while next !== nothing
        kept.flt(next[1]) && return next
        next = iterate(kept.itr, next[2])
    end
    nothing
end
eltype(::Type{Filter{F,I}}) where {F,I} = eltype(I)
IteratorSize(::Type{<:Filter}) = SizeUnknown()
IteratorEltype(::Type{Filter{F,I}}) where {F,I} = IteratorEltype(I)
item_type(::Type{Filter{F,I}}) where {F,I} = item_type(I)
@inline fold_items(op, total, kept::Filter) =
    (keep = kept.flt; fold_items((t, x) -> keep(x) ? op(t, x) : t, total, kept.itr))

struct Flatten{I}
    it::I
end

iterate(flat::Flatten) = enter_group(flat.it, iterate(flat.it))
@inline function iterate(flat::Flatten, (outer, group, inner))
    next = iterate(group, inner)
    next === nothing ? enter_group(flat.it, iterate(flat.it, outer)) : (next[1], (outer, group, next[2]))
end
function enter_group(groups, entered)
    while entered !== nothing
        group, outer = entered
        next = iterate(group)
        next === nothing || return (next[1], (outer, group, next[2]))
        entered = iterate(groups, outer)
    end
    nothing
end
eltype(::Type{Flatten{I}}) where {I} = eltype(eltype(I))
eltype(::Type{Flatten{I}}) where {I<:Tuple} = joined_types(map(eltype, type_parameters(I)))
IteratorSize(::Type{<:Flatten}) = SizeUnknown()
IteratorEltype(::Type{Flatten{I}}) where {I} =
    has_eltype(I) && eltype(Flatten{I}) !== Any ? HasEltype() : EltypeUnknown()
item_type(::Type{Flatten{I}}) where {I} = item_type(item_type(I))
@inline fold_items(op, total, flat::Flatten) = fold_items((t, group) -> fold_items(op, t, group), total, flat.it)

# Every combination, the first iterator changing fastest.
struct ProductIterator{T<:Tuple}
    iterators::T
end
product(iterators...) = ProductIterator(iterators)

@inline function iterate(p::ProductIterator, steps...)
    next = steps === () ? first_steps(p.iterators) : turn_odometer(p.iterators, steps[1])
    next === nothing ? nothing : (map(first, next), next)
end

# The results of `iterate` on each of them, unless one has run out.
@inline function first_steps(iterators::Tuple)
    iterators === () && return ()
    step = iterate(iterators[1])
    step === nothing && return nothing
    others = first_steps(tail(iterators))
    others === nothing ? nothing : (step, others...)
end

@inline function turn_odometer(iterators::Tuple, steps::Tuple)
    iterators === () && return nothing
    step = iterate(iterators[1], steps[1][2])
    step === nothing || return (step, tail(steps)...)
    others = turn_odometer(tail(iterators), tail(steps))
    others === nothing && return nothing
    restart = iterate(iterators[1])
    restart === nothing ? nothing : (restart, others...)
end

shape_of(items) = IteratorSize(items) isa HasShape ? size(items) : (Int(length(items)),)
joined_shapes(iterators::Tuple) = iterators === () ? () : (shape_of(iterators[1])..., joined_shapes(tail(iterators))...)
size(p::ProductIterator) = joined_shapes(p.iterators)
length(p::ProductIterator) = fold_items(*, 1, size(p))
eltype(::Type{ProductIterator{T}}) where {T} = tuple_type_by(eltype, T)
IteratorSize(::Type{ProductIterator{T}}) where {T} = fold_types(product_size, HasShape{0}(), IteratorSize, T)
IteratorEltype(::Type{ProductIterator{T}}) where {T} = fold_types(least_known, HasEltype(), IteratorEltype, T)
item_type(::Type{ProductIterator{T}}) where {T} = tuple_type_by(item_type, T)

product_size(a, b) = a isa IsInfinite || b isa IsInfinite ? IsInfinite() : SizeUnknown()
product_size(::HasShape{N}, ::HasLength) where {N} = HasShape{N + 1}()
product_size(::HasShape{N}, ::HasShape{M}) where {N,M} = HasShape{N + M}()
least_known(a, b) = a isa HasEltype ? b : a

# `trait` of each element type of the tuple type T, combined by `op`.
fold_types(op, total, trait, ::Type{T}, ::Val{i}=Val(1)) where {T,i} =
    i > nfields(type_parameters(T)) ? total : fold_types(op, op(total, trait(fieldtype(T, i))), trait, T, Val{i + 1}())
tuple_type_by(trait, ::Type{T}) where {T} = fold_types(appended_type, Tuple{}, trait, T)
appended_type(::Type{T}, ::Type{S}) where {T,S} = Tuple{type_parameters(T)...,S}

@inline fold_items(op, total, p::ProductIterator) = fold_product(op, total, p.iterators, ())
@inline function fold_product(op, total, iterators::Tuple, chosen::Tuple)
    iterators === () && return op(total, chosen)
    inner = front(iterators)
    for x in last(iterators)
        total = fold_product(op, total, inner, (x, chosen...))
    end
    total
end
