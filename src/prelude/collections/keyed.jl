# Views of a collection by its keys: `pairs`, and the keys and values of a dictionary.

export AbstractDict, AbstractSet, pairs, keys, values, keytype, valtype

abstract type AbstractDict{K,V} end
abstract type AbstractSet{T} end

struct Pairs{K,V,I,A} <: AbstractDict{K,V}
    data::A
    itr::I
end
pairs(d::AbstractDict) = d
pairs(items) = Generator(Splat(Pair), zip(keys(items), values(items)))
pairs(nt::NamedTuple) = Pairs{Symbol,eltype(nt),Nothing,typeof(nt)}(nt, nothing)
pairs(items::Union{AbstractArray,Tuple}) = Pairs(items, keys(items))
pairs(::IndexLinear, A::AbstractArray) = Pairs(A, LinearIndices(A))
pairs(::IndexCartesian, A::AbstractArray) = Pairs(A, CartesianIndices(A))
Pairs(items, indices) = Pairs{eltype(indices),eltype(items),typeof(indices),typeof(items)}(items, indices)

keys(p::Pairs) = p.itr === nothing ? keys(p.data) : p.itr
values(p::Pairs) = p.data
length(p::Pairs) = length(p.data)
size(p::Pairs) = size(p.itr)
IteratorSize(::Type{Pairs{K,V,I,A}}) where {K,V,I,A} = IteratorSize(A)
getindex(p::Pairs, key) = p.data[key]
haskey(p::Pairs, key) = key in keys(p)
get(p::Pairs, key, default) = get(p.data, key, default)
@inline function iterate(p::Pairs{K,V}, state...) where {K,V}
    next = iterate(keys(p), state...)
    next === nothing ? nothing : (Pair{K,V}(next[1], p.data[next[1]]), next[2])
end

struct KeySet{K,D<:AbstractDict{K}} <: AbstractSet{K}
    dict::D
end
struct ValueIterator{D<:AbstractDict}
    dict::D
end
keys(d::AbstractDict{K}) where {K} = KeySet{K,typeof(d)}(d)
values(d::AbstractDict) = ValueIterator(d)

@inline function iterate(side::Union{KeySet,ValueIterator}, state...)
    next = iterate(side.dict, state...)
    next === nothing ? nothing : (side isa KeySet ? next[1].first : next[1].second, next[2])
end
length(side::Union{KeySet,ValueIterator}) = length(side.dict)
in(key, ks::KeySet) = get(ks.dict, key, no_value) !== no_value
eltype(::Type{ValueIterator{D}}) where {D} = valtype(D)

eltype(::Type{<:AbstractDict{K,V}}) where {K,V} = Pair{K,V}
eltype(::Type{<:AbstractSet{T}}) where {T} = T
keytype(x) = keytype(typeof(x))
keytype(::Type{<:AbstractDict{K}}) where {K} = K
keytype(::Type{<:AbstractVector}) = Int
keytype(T::Type) = throw(MethodError(keytype, (T,)))
valtype(x) = valtype(typeof(x))
valtype(::Type{<:AbstractDict{K,V} where {K}}) where {V} = V
valtype(::Type{<:AbstractArray{T}}) where {T} = T
valtype(T::Type) = throw(MethodError(valtype, (T,)))
