# What every array gets from its `size` and `getindex`. Indices always count from 1.

export AbstractArray, AbstractVector, AbstractMatrix, AbstractVecOrMat, Dims, IndexStyle, IndexLinear, IndexCartesian,
    eltype, size, ndims, axes, eachindex, keys, keytype, valtype, parent, similar, empty

const AbstractVector{T} = AbstractArray{T,1}
const AbstractMatrix{T} = AbstractArray{T,2}
const AbstractVecOrMat{T} = Union{AbstractVector{T},AbstractMatrix{T}}
const Dims{N} = NTuple{N,Int}

abstract type IndexStyle end
struct IndexLinear <: IndexStyle end
struct IndexCartesian <: IndexStyle end

IndexStyle(a::AbstractArray) = IndexStyle(typeof(a))
IndexStyle(::Type{<:AbstractArray}) = IndexCartesian()
IndexStyle(::Type{<:Union{Array,BitArray,AbstractRange,LinearIndices}}) = IndexLinear()

# Whether one index reaches an element without a division.
is_linear(a::AbstractArray) = IndexStyle(typeof(a)) === IndexLinear()
is_linear(::Union{Array,AbstractVector}) = true

@opaque dimension_mismatch(parts...)::DimensionMismatch = DimensionMismatch(string(parts...))
@opaque argument_error(parts...)::ArgumentError = ArgumentError(string(parts...))

# `all` over arguments, which inference can decide from their types.
every(test) = true
@inline every(test, x, rest...) = test(x) && every(test, rest...)

element_count(::Tuple{}) = 1
element_count(dims::Tuple{Int}) = dims[1]
element_count(dims::Tuple) = dims[1] * element_count(tail(dims))

# A shape may be given by lengths or by axes.
as_length(n::Integer) = Int(n)
as_length(axis::AbstractUnitRange) = Int(length(axis))
as_dims(dims::Tuple{Vararg{Int}}) = dims
as_dims(dims::Tuple) = map(as_length, dims)
const Extent = Union{Integer,OneTo}

eltype(x) = eltype(typeof(x))
eltype(::Type) = Any
eltype(::Type{<:AbstractArray{T}}) where {T} = T
ndims(::AbstractArray{T,N}) where {T,N} = N
ndims(::Type{<:AbstractArray{<:Any,N}}) where {N} = N
keytype(a::AbstractArray) = eltype(keys(a))
valtype(a::AbstractArray) = eltype(a)
parent(a::AbstractArray) = a

length(a::AbstractArray) = element_count(size(a))
isempty(a::AbstractArray) = length(a) == 0
size(a::AbstractArray{T,N}, d::Integer) where {T,N} = d > N ? 1 : size(a)[d]
axes(a::AbstractArray) = map(OneTo, size(a))
axes(a::AbstractArray, d::Integer) = d > ndims(a) ? OneTo(1) : axes(a)[d]
firstindex(::AbstractArray) = 1
firstindex(::AbstractArray, ::Integer) = 1
lastindex(a::AbstractArray) = length(a)
lastindex(a::AbstractArray, d::Integer) = size(a, d)
first(a::AbstractArray) = a[1]
last(a::AbstractArray) = a[length(a)]
keys(a::AbstractVector) = LinearIndices(a)
keys(a::AbstractArray) = CartesianIndices(a)

eachindex(a::AbstractArray) = is_linear(a) ? OneTo(length(a)) : CartesianIndices(a)
eachindex(::IndexLinear, a::AbstractArray) = OneTo(length(a))
eachindex(::IndexCartesian, a::AbstractArray) = CartesianIndices(a)
@inline function eachindex(a::AbstractArray, others::AbstractArray...)
    arrays = (a, others...)
    indices = every(is_linear, arrays...) ? map(b -> OneTo(length(b)), arrays) : map(axes, arrays)
    check(every(i -> i === indices[1], indices...), unequal_indices, indices)
    every(is_linear, arrays...) ? indices[1] : CartesianIndices(a)
end

unequal_indices(indices::Tuple) = dimension_mismatch("all inputs to eachindex must have the same ",
    indices[1] isa Tuple ? "axes" : "indices", ", got ", join(map(repr, indices), ", ", " and "))

require_one_based_indexing(arrays...) = true

@inline iterate(a::AbstractArray) = element_and_state(a, iterate(eachindex(a)))
@inline iterate(a::AbstractArray, state) = element_and_state(a, iterate(eachindex(a), state))
@inline element_and_state(a, next) = next === nothing ? nothing : (a[next[1]], next[2])

similar(a::AbstractArray{T}) where {T} = similar(a, T, size(a))
similar(a::AbstractArray, ::Type{T}) where {T} = similar(a, T, size(a))
similar(a::AbstractArray{T}, dims::Tuple) where {T} = similar(a, T, as_dims(dims))
similar(a::AbstractArray{T}, n::Extent, dims::Extent...) where {T} = similar(a, T, as_dims((n, dims...)))
similar(a::AbstractArray, ::Type{T}, n::Extent, dims::Extent...) where {T} = similar(a, T, as_dims((n, dims...)))
similar(a::AbstractArray, ::Type{T}, dims::Tuple) where {T} = similar(a, T, as_dims(dims))
similar(::AbstractArray, ::Type{T}, dims::Dims{N}) where {T,N} = array_new(Array{T,N}, dims...)
similar(::Type{A}, dims::Tuple) where {A<:AbstractArray} = A(undef, as_dims(dims))
similar(::Type{A}, dims::Extent...) where {A<:AbstractArray} = A(undef, as_dims(dims))
empty(a::AbstractVector{T}, ::Type{S}=T) where {T,S} = similar(a, S, (0,))

function ==(a::AbstractArray, b::AbstractArray)
    size(a) === size(b) || return false
    for i in eachindex(a, b)
        @inbounds(a[i] == b[i]) || return false
    end
    true
end
