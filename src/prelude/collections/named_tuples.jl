# Named tuples, and the keywords that a call gathers or splats.

export keys, values, haskey, get, merge

keys(::NamedTuple{names}) where {names} = names
values(nt::NamedTuple) = fields_between(nt, Val(1), Val(nfields(nt)))
length(nt::NamedTuple) = nfields(nt)
firstindex(::NamedTuple) = 1
lastindex(nt::NamedTuple) = nfields(nt)
eachindex(nt::NamedTuple) = keys(nt)
getindex(nt::NamedTuple, key::Union{Int,Symbol}) = getfield(nt, key)
getindex(nt::NamedTuple, names::Tuple{Vararg{Symbol}}) = NamedTuple{names}(nt)
haskey(nt::NamedTuple, key::Union{Int,Symbol}) = isdefined(nt, key)
get(nt::NamedTuple, key::Union{Int,Symbol}, default) = isdefined(nt, key) ? getfield(nt, key) : default
iterate(nt::NamedTuple, i::Int=1) = i > nfields(nt) ? nothing : (getfield(nt, i), i + 1)
eltype(::Type{NamedTuple{names,T}}) where {names,T} = eltype(T)
reverse(nt::NamedTuple) = named_tuple(reverse(keys(nt)), reverse(values(nt)))
tail(nt::NamedTuple) = named_tuple(tail(keys(nt)), tail(values(nt)))
setindex(nt::NamedTuple, x, name::Symbol) = merge(nt, named_tuple((name,), (x,)))

function map(f, nt::NamedTuple, others::NamedTuple...)
    check(all(other -> keys(other) === keys(nt), others), ArgumentError, "Named tuple names do not match.")
    named_tuple(keys(nt), map(f, values(nt), map(values, others)...))
end

NamedTuple() = named_tuple((), ())
NamedTuple(entries) = as_keywords(entries)
NamedTuple{names}(nt::NamedTuple) where {names} = named_tuple(names, named_fields(nt, nt, Val(names)))
function NamedTuple{names}(items) where {names}
    fields = Tuple(items)
    check(names isa Tuple{Vararg{Symbol}} && nfields(names) == nfields(fields), ArgumentError,
        "NamedTuple names and field types must have matching lengths")
    named_tuple(names, fields)
end
NamedTuple{names,T}(items) where {names,T} =
    construct(NamedTuple{names,T}, convert(T, values(NamedTuple{names}(items)))...)
convert(::Type{NamedTuple{names,T}}, nt::NamedTuple{names}) where {names,T} =
    nt isa NamedTuple{names,T} ? nt : NamedTuple{names,T}(nt)
convert(::Type{NamedTuple{names,T}}, nt::NamedTuple{names,T}) where {names,T} = nt

# The fields of these names, from `preferred` where it has them.
function named_fields(nt, preferred, ::Val{names}) where {names}
    names === () && return ()
    field = isdefined(preferred, names[1]) ? getfield(preferred, names[1]) : getfield(nt, names[1])
    (field, named_fields(nt, preferred, Val{tail(names)}())...)
end

function names_outside(::Val{names}, dropped::Val{others}) where {names,others}
    names === () && return ()
    later = names_outside(Val{tail(names)}(), dropped)
    is_among(names[1], others) ? later : (names[1], later...)
end

merge(nt::NamedTuple) = nt
merge(nt::NamedTuple, entries) = merge(nt, as_keywords(entries))
merge(a::NamedTuple, b, c, more...) = merge(merge(a, b), c, more...)
function merge(a::NamedTuple{old}, b::NamedTuple{new}) where {old,new}
    names = (old..., names_outside(Val{new}(), Val{old}())...)
    named_tuple(names, named_fields(a, b, Val{names}()))
end

as_keywords(nt::NamedTuple) = nt
as_keywords(p::Pairs{Symbol,V,I,<:NamedTuple}) where {V,I} = p.data
function as_keywords(entries)
    gathered = NamedTuple()
    for (name, value) in entries
        gathered = merge(gathered, named_tuple((name::Symbol,), (value,)))
    end
    gathered
end

without_names(nt::NamedTuple{names}, dropped::Val) where {names} = NamedTuple{names_outside(Val{names}(), dropped)}(nt)
structdiff(nt::NamedTuple, ::NamedTuple{dropped}) where {dropped} = without_names(nt, Val{dropped}())
other_keywords(given::NamedTuple, known::Val) = pairs(without_names(given, known))
