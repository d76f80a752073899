# Dense arrays: making them, their shape, and single elements.

export AbstractArray, AbstractVector, AbstractMatrix, Array, Vector, Matrix, UndefInitializer, undef, eltype, size,
    ndims, eachindex, setindex!, push!, fill!, fill, zeros, ones

const AbstractVector{T} = AbstractArray{T,1}
const AbstractMatrix{T} = AbstractArray{T,2}
const Vector{T} = Array{T,1}
const Matrix{T} = Array{T,2}

struct UndefInitializer end
const undef = UndefInitializer()

Array{T,N}(::UndefInitializer, dims::Vararg{Int,N}) where {T,N} = array_new(Array{T,N}, dims...)

eltype(x) = eltype(typeof(x))
eltype(::Type) = Any
eltype(::Type{<:AbstractArray{T}}) where {T} = T
ndims(::AbstractArray{T,N}) where {T,N} = N
length(a::Array) = array_length(a)
size(a::Vector) = (array_length(a),)
size(a::Matrix) = (array_size(a, 1), array_size(a, 2))
size(a::AbstractArray{T,N}, d::Integer) where {T,N} = d > N ? 1 : size(a)[d]
eachindex(a::AbstractArray) = OneTo(length(a))
lastindex(a::AbstractArray) = length(a)
lastindex(a::AbstractArray, d::Integer) = size(a, d)

# Taken as unsigned, an index below 1 is beyond any length.
is_within(i::Int, count::Int) = ult_int(sub_int(i, 1), count)

@propagate_inbounds getindex(a::Array, i::Int) = array_get(a, i)
@propagate_inbounds setindex!(a::Array{T}, x, i::Int) where {T} = array_set!(a, convert(T, x)::T, i)

@propagate_inbounds function linear_index(a::Matrix, i::Int, j::Int)
    rows = array_size(a, 1)
    check_bounds(and_int(is_within(i, rows), is_within(j, array_size(a, 2))), a, i, j)
    add_int(i, mul_int(sub_int(j, 1), rows))
end
@propagate_inbounds getindex(a::Matrix, i::Int, j::Int) = (at = linear_index(a, i, j); @inbounds a[at])
@propagate_inbounds setindex!(a::Matrix, x, i::Int, j::Int) = (at = linear_index(a, i, j); @inbounds setindex!(a, x, at))

iterate(a::Array) = iterate(a, 1)
iterate(a::Array, i::Int) = ult_int(sub_int(i, 1), array_length(a)) ? (@inbounds(array_get(a, i)), add_int(i, 1)) : nothing

push!(a::Vector{T}, x) where {T} = array_push!(a, convert(T, x)::T)
fill!(a::Array{T}, x) where {T} = array_fill!(a, convert(T, x)::T)
fill(x, dims::Vararg{Int,N}) where {N} = fill!(Array{typeof(x),N}(undef, dims...), x)
zeros(::Type{T}, dims::Vararg{Int,N}) where {T,N} = fill!(Array{T,N}(undef, dims...), zero(T))
ones(::Type{T}, dims::Vararg{Int,N}) where {T,N} = fill!(Array{T,N}(undef, dims...), one(T))
zeros(dims::Int...) = zeros(Float64, dims...)
ones(dims::Int...) = ones(Float64, dims...)

# `T[a, b]` and `[a, b]`
function getindex(::Type{T}, items...) where {T}
    a = Vector{T}(undef, nfields(items))
    for i in 1:nfields(items)
        @inbounds a[i] = items[i]
    end
    a
end
vect() = Any[]
vect(items...) = getindex(promote_type(type_parameters(typeof(items))...), items...)
