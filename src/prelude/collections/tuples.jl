# Tuples.

export length, getindex, iterate, first, last, isempty, firstindex, lastindex, eachindex, keys, eltype, ntuple, map,
    reverse, filter

# Longer tuples are built by loops, as inference spreads no more arguments than this.
const LONGEST_SPREAD = 32

length(t::Tuple) = nfields(t)
getindex(t::Tuple, i::Int) = getfield(t, i)
getindex(t::Tuple, i::Integer) = getfield(t, Int(i))
getindex(t::Tuple, ::Colon) = t
getindex(t::Tuple, r::AbstractUnitRange{<:Integer}) = fields_between(t, Val(Int(first(r))), Val(Int(last(r))))
getindex(t::Tuple, positions::AbstractVector{<:Integer}) = ([t[i] for i in positions]...,)
function getindex(t::Tuple, mask::AbstractVector{Bool})
    check(length(mask) == nfields(t), BoundsError, t, mask)
    t[findall(mask)]
end
get(t::Tuple, i::Integer, default) = 1 <= i <= nfields(t) ? t[i] : default
firstindex(::Tuple) = 1
lastindex(t::Tuple) = nfields(t)
keys(t::Tuple) = OneTo(nfields(t))
eachindex(t::Tuple) = OneTo(nfields(t))
isempty(t::Tuple) = t === ()
first(t::Tuple) = t === () ? throw(ArgumentError("tuple must be non-empty")) : t[1]
last(t::Tuple) = t[nfields(t)]
iterate(t::Tuple, i::Int=1) = i > nfields(t) ? nothing : (getfield(t, i), i + 1)

eltype(::Type{T}) where {T<:Tuple} = fold_types(promote_typejoin, Never, element_bound, T)
joined_types(types::Tuple) = types === () ? Never : promote_typejoin(types[1], joined_types(tail(types)))
element_bound(::Type{T}) where {T} = T
element_bound(_) = Any

without_first(_, rest...) = rest
tail(t::Tuple) = without_first(t...)
front(t::Tuple) = fields_between(t, Val(1), Val(nfields(t) - 1))
fields_between(x, ::Val{i}, stop::Val{j}) where {i,j} =
    i > j ? () : (getfield(x, i), fields_between(x, Val{i + 1}(), stop)...)
setindex(t::Tuple, x, i::Integer) = (t[i]; ntuple(k -> k == i ? x : t[k], Val(nfields(t))))

@inline ntuple(f, n::Integer) = n > LONGEST_SPREAD ? long_tuple(f, OneTo(Int(n))) : ntuple(f, Val(Int(n)))
@inline function ntuple(f, ::Val{n}) where {n}
    n == 0 && return ()
    n == 1 && return (f(1),)
    n == 2 && return (f(1), f(2))
    n < 0 && throw(ArgumentError("tuple length should be ≥ 0, got $n"))
    n > LONGEST_SPREAD ? long_tuple(f, OneTo(n)) : (ntuple(f, Val{n - 1}())..., f(n))
end
@opaque long_tuple(f, items)::Tuple = (collect(Any, Generator(f, items))...,)

@inline function map(f, t::Tuple)
    t === () && return ()
    nfields(t) == 1 && return (f(t[1]),)
    nfields(t) == 2 && return (f(t[1]), f(t[2]))
    nfields(t) > LONGEST_SPREAD ? long_tuple(f, t) : (f(t[1]), map(f, tail(t))...)
end
@inline map(f, s::Tuple, t::Tuple) = s === () || t === () ? () : (f(s[1], t[1]), map(f, tail(s), tail(t))...)
map(f, r::Tuple, s::Tuple, t::Tuple, more::Tuple...) = map(Splat(f), zipped_tuples((r, s, t, more...)))
zipped_tuples(ts::Tuple) = has_empty(ts) ? () : (map(first, ts), zipped_tuples(map(tail, ts))...)
has_empty(ts::Tuple) = ts !== () && (ts[1] === () || has_empty(tail(ts)))

reverse(t::Tuple) = t === () ? () : (reverse(tail(t))..., t[1])
circshift(t::Tuple, shift::Integer) = ntuple(i -> t[mod1(i - shift, nfields(t))], Val(nfields(t)))
filter(keep, t::Tuple) = t === () ? () : keep(t[1]) ? (t[1], filter(keep, tail(t))...) : filter(keep, tail(t))

(::Type{T})(items) where {T<:Tuple} = T === Tuple ? (items...,) : convert(T, (items...,))
convert(::Type{T}, t::T) where {T<:Tuple} = t
function convert(::Type{T}, t::Tuple) where {T<:Tuple}
    check(!type_is_concrete(T) || nfields(type_parameters(T)) == nfields(t), MethodError, convert, (T, t))
    converted_fields(T, t, Val(1))::T
end
converted_fields(::Type{T}, t, ::Val{i}) where {T,i} =
    i > nfields(t) ? () : (convert(fieldtype(T, i), getfield(t, i)), converted_fields(T, t, Val{i + 1}())...)
