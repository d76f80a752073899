# Lazy iterators. A name that Base also has is spelt `Iterators_name` here.

export take, drop, takewhile, dropwhile, cycle, repeated, countfrom, partition, product, flatten, flatmap, rest

Iterators_filter(keep, items) = Filter(keep, items)
Iterators_map(f, items) = Generator(f, items)
Iterators_map(f, a, b, more...) = Generator(Splat(f), zip(a, b, more...))
flatten(groups) = Flatten(groups)
flatmap(f, sources...) = Flatten(Iterators_map(f, sources...))

# Yields some of the items of another iterator, of type I.
abstract type Selection{I} end
eltype(::Type{<:Selection{I}}) where {I} = eltype(I)
IteratorSize(::Type{<:Selection}) = SizeUnknown()
IteratorEltype(::Type{<:Selection{I}}) where {I} = IteratorEltype(I)
item_type(::Type{<:Selection{I}}) where {I} = item_type(I)

struct Rest{I,S} <: Selection{I}
    itr::I
    st::S
end
rest(items) = items
rest(items, state) = Rest(items, state)
iterate(r::Rest, state=r.st) = iterate(r.itr, state)

function peel(items)
    next = iterate(items)
    next === nothing ? nothing : (next[1], Rest(items, next[2]))
end

struct Take{I} <: Selection{I}
    xs::I
    n::Int
end
take(items, n::Integer) = (check(n >= 0, ArgumentError, "Take length must be non-negative"); Take(items, Int(n)))
@inline function iterate(t::Take, state=(t.n,))
    state[1] <= 0 && return nothing
    next = iterate(t.xs, tail(state)...)
    next === nothing ? nothing : (next[1], (state[1] - 1, next[2]))
end
length(t::Take) = IteratorSize(t.xs) isa IsInfinite ? t.n : min(t.n, length(t.xs))
IteratorSize(::Type{Take{I}}) where {I} = IteratorSize(I) isa SizeUnknown ? SizeUnknown() : HasLength()

struct Drop{I} <: Selection{I}
    xs::I
    n::Int
end
drop(items, n::Integer) = (check(n >= 0, ArgumentError, "Drop length must be non-negative"); Drop(items, Int(n)))
function iterate(d::Drop)
    next = iterate(d.xs)
    for _ in 1:d.n
        next === nothing && break
        next = iterate(d.xs, next[2])
    end
    next
end
iterate(d::Drop, state) = iterate(d.xs, state)
length(d::Drop) = max(0, length(d.xs) - d.n)
IteratorSize(::Type{Drop{I}}) where {I} = without_shape(IteratorSize(I))
without_shape(size) = size isa HasShape ? HasLength() : size

struct TakeWhile{I,P} <: Selection{I}
    pred::P
    xs::I
end
takewhile(test, items) = TakeWhile(test, items)
@inline function iterate(t::TakeWhile, state...)
    next = iterate(t.xs, state...)
    next !== nothing && t.pred(next[1]) ? next : nothing
end

struct DropWhile{I,P} <: Selection{I}
    pred::P
    xs::I
end
dropwhile(test, items) = DropWhile(test, items)
iterate(d::DropWhile) = iterate(Filter(x -> !d.pred(x), d.xs))
iterate(d::DropWhile, state) = iterate(d.xs, state)

struct Cycle{I} <: Selection{I}
    xs::I
end
cycle(items) = Cycle(items)
cycle(items, times::Integer) = Flatten(repeated(items, times))
iterate(c::Cycle) = iterate(c.xs)
iterate(c::Cycle, state) = (next = iterate(c.xs, state); next === nothing ? iterate(c.xs) : next)
IteratorSize(::Type{<:Cycle}) = IsInfinite()

struct Repeated{T}
    x::T
end
repeated(x) = Repeated(x)
repeated(x, times::Integer) = take(Repeated(x), times)
iterate(r::Repeated, _=nothing) = (r.x, nothing)
eltype(::Type{Repeated{T}}) where {T} = T
IteratorSize(::Type{<:Repeated}) = IsInfinite()

struct Count{T,S}
    start::T
    step::S
end
countfrom(start=1, step=one(start)) = start isa Number ? Count(promote(start, step)...) : Count(start, step)
iterate(c::Count, x=c.start) = (x, x + c.step)
eltype(::Type{<:Count{T}}) where {T} = T
IteratorSize(::Type{<:Count}) = IsInfinite()

struct Reverse{I} <: Selection{I}
    itr::I
end
Iterators_reverse(items) = Reverse(items)
Iterators_reverse(items::Union{AbstractRange,Tuple,NamedTuple,AbstractString}) = reverse(items)
Iterators_reverse(r::Reverse) = r.itr
Iterators_reverse(g::Generator) = Generator(g.f, Iterators_reverse(g.iter))
Iterators_reverse(kept::Filter) = Filter(kept.flt, Iterators_reverse(kept.itr))
Iterators_reverse(flat::Flatten) = Flatten(Generator(Iterators_reverse, Iterators_reverse(flat.it)))
Iterators_reverse(p::ProductIterator) = ProductIterator(map(Iterators_reverse, p.iterators))
Iterators_reverse(e::Enumerate) = zip(length(e):-1:1, Iterators_reverse(e.itr))
function Iterators_reverse(z::Zip)
    check(allequal(map(length, z.is)), ArgumentError,
        "Cannot reverse zipped iterators of unknown, infinite, or unequal lengths")
    Zip(map(Iterators_reverse, z.is))
end
iterate(r::Reverse{<:AbstractArray}, i::Int=length(r.itr)) = i < 1 ? nothing : (r.itr[i], i - 1)
length(r::Reverse) = length(r.itr)
size(r::Reverse) = size(r.itr)
IteratorSize(::Type{Reverse{I}}) where {I} = IteratorSize(I)

struct PartitionIterator{I}
    c::I
    n::Int
end
function partition(items, n::Integer)
    n >= 1 || throw(ArgumentError("cannot create partitions of length $n"))
    PartitionIterator(items, Int(n))
end
function iterate(p::PartitionIterator{<:AbstractArray}, done::Int=0)
    done >= length(p.c) && return nothing
    part = done+1:done+min(p.n, length(p.c) - done)
    (p.c isa AbstractRange ? p.c[part] : view(p.c, part), last(part))
end
function iterate(p::PartitionIterator, state...)
    state === (no_value,) && return nothing
    next = iterate(p.c, state...)
    next === nothing && return nothing
    part = eltype(p.c)[next[1]]
    while length(part) < p.n
        next = iterate(p.c, next[2])
        next === nothing && return (finished_part(p.c, part), no_value)
        push!(part, next[1])
    end
    (finished_part(p.c, part), next[2])
end
finished_part(items, part) = items isa AbstractString ? SubString(join(part)) : part
length(p::PartitionIterator) = cld(length(p.c), p.n)
IteratorSize(::Type{PartitionIterator{I}}) where {I} = without_shape(IteratorSize(I))
IteratorEltype(::Type{<:PartitionIterator}) = EltypeUnknown()

struct Accumulate{I,F,T}
    itr::I
    f::F
    init::T
end
Iterators_accumulate(op, items; init=no_value) = Accumulate(items, op, init)
@inline function iterate(a::Accumulate, state=(a.init,))
    next = iterate(a.itr, tail(state)...)
    next === nothing && return nothing
    total = fold_step(a.f, state[1], next[1])
    (total, (total, next[2]))
end
length(a::Accumulate) = length(a.itr)
size(a::Accumulate) = size(a.itr)
IteratorSize(::Type{<:Accumulate{I}}) where {I} = IteratorSize(I)
IteratorEltype(::Type{<:Accumulate}) = EltypeUnknown()

# Remembers how far it has come, so that a second loop goes on where the first stopped.
mutable struct Stateful{I} <: Selection{I}
    itr::I
    next::Any
end
Stateful(items) = Stateful(items, iterate(items))
isempty(s::Stateful) = s.next === nothing
peek(s::Stateful{I}) where {I} = isempty(s) ? nothing : s.next[1]::item_type(I)
function popfirst!(s::Stateful{I}) where {I}
    check(!isempty(s), EOFError)
    x, state = s.next
    s.next = iterate(s.itr, state)
    x::item_type(I)
end
iterate(s::Stateful, _=nothing) = isempty(s) ? nothing : (popfirst!(s), nothing)
