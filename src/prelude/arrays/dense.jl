# Dense arrays: making them, their shape, and single elements.

export Array, Vector, Matrix, VecOrMat, UndefInitializer, undef, setindex!, isassigned, fill!, fill, zeros, ones

const Vector{T} = Array{T,1}
const Matrix{T} = Array{T,2}
const VecOrMat{T} = Union{Vector{T},Matrix{T}}

struct UndefInitializer end
const undef = UndefInitializer()

Array{T,N}(::UndefInitializer, dims::Vararg{Int,N}) where {T,N} = array_new(Array{T,N}, dims...)
Array{T,N}(::UndefInitializer, dims::Vararg{Integer,N}) where {T,N} = array_new(Array{T,N}, as_dims(dims)...)
Array{T,N}(::UndefInitializer, dims::NTuple{N,Integer}) where {T,N} = array_new(Array{T,N}, as_dims(dims)...)
Array{T}(::UndefInitializer, dims::Integer...) where {T} = Array{T,nfields(dims)}(undef, dims)
Array{T}(::UndefInitializer, dims::Tuple{Vararg{Integer}}) where {T} = Array{T,nfields(dims)}(undef, dims)
Array{T,N}(::Nothing, dims...) where {T,N} = fill!(Array{T,N}(undef, dims...), nothing)
Vector{T}() where {T} = array_new(Vector{T}, 0)
Vector() = Vector{Any}()
Vector(::UndefInitializer, n::Integer) = Vector{Any}(undef, n)
Matrix(::UndefInitializer, m::Integer, n::Integer) = Matrix{Any}(undef, m, n)

Array{T,N}(a::AbstractArray{S,N}) where {T,N,S} = copyto!(Array{T,N}(undef, size(a)), a)
Array{T}(a::AbstractArray{S,N}) where {T,N,S} = Array{T,N}(a)
Array(a::AbstractArray{T,N}) where {T,N} = Array{T,N}(a)
Vector(a::AbstractVector{T}) where {T} = Vector{T}(a)
Matrix(a::AbstractMatrix{T}) where {T} = Matrix{T}(a)

convert(::Type{A}, a::AbstractArray) where {A<:Union{Array,BitArray}} = a isa A ? a : A(a)
convert(::Type{AbstractArray{T}}, a::AbstractArray) where {T} = converted_elements(T, a)
convert(::Type{AbstractArray{T,N}}, a::AbstractArray{S,N}) where {T,N,S} = converted_elements(T, a)
converted_elements(::Type{T}, a::AbstractArray) where {T} = eltype(a) === T ? a : copyto!(similar(a, T), a)

function promote_rule(::Type{Array{T,N}}, ::Type{Array{S,N}}) where {T,S,N}
    common = promote_type(T, S)
    common === T || common === S ? Array{common,N} : Never
end

length(a::Array) = array_length(a)
size(a::Vector) = (array_length(a),)
size(a::Matrix) = (array_size(a, 1), array_size(a, 2))
size(a::Array{T,N}) where {T,N} = ntuple(d -> array_size(a, d), Val{N}())
function size(a::Array{T,N}, d::Integer) where {T,N}
    check(d > 0, ErrorException, "arraysize: dimension out of range")
    d > N ? 1 : size(a)[d]
end
eachindex(a::Array) = OneTo(array_length(a))
sizeof(a::Array{T}) where {T} = length(a) * (type_is_bits(T) ? type_size(T) : 8)

# Taken as unsigned, an index below 1 is beyond any length.
is_within(i::Int, count::Int) = ult_int(sub_int(i, 1), count)

@propagate_inbounds getindex(a::Array, i::Int) = array_get(a, i)
@propagate_inbounds setindex!(a::Array{T}, x, i::Int) where {T} = array_set!(a, convert(T, x)::T, i)

@propagate_inbounds function linear_index(a::Matrix, i::Int, j::Int)
    rows = array_size(a, 1)
    check_bounds(and_int(is_within(i, rows), is_within(j, array_size(a, 2))), a, i, j)
    add_int(i, mul_int(sub_int(j, 1), rows))
end
@propagate_inbounds getindex(a::Matrix, i::Int, j::Int) = (at = linear_index(a, i, j); @inbounds array_get(a, at))
@propagate_inbounds setindex!(a::Matrix, x, i::Int, j::Int) = (at = linear_index(a, i, j); @inbounds setindex!(a, x, at))

isassigned(a::AbstractArray, indices::Integer...) = checkbounds(Bool, a, indices...)
isassigned(a::Array, indices::Integer...) =
    checkbounds(Bool, a, indices...) && array_is_set(a, linear_position(size(a), as_dims(indices)))
isassigned(a::AbstractArray, index::CartesianIndex) = isassigned(a, index.I...)

iterate(a::Array) = iterate(a, 1)
iterate(a::Array, i::Int) = is_within(i, array_length(a)) ? (@inbounds(array_get(a, i)), add_int(i, 1)) : nothing

fill!(a::Array{T}, x) where {T} = array_fill!(a, convert(T, x)::T)
function fill!(a::AbstractArray{T}, x) where {T}
    value = convert(T, x)
    for i in eachindex(a)
        @inbounds a[i] = value
    end
    a
end

fill(x, dims::Extent...) = fill(x, dims)
fill(x, dims::Tuple{Vararg{Extent}}) = array_fill!(array_new(Array{typeof(x),nfields(dims)}, as_dims(dims)...), x)
zeros(::Type{T}, dims::Tuple{Vararg{Extent}}) where {T} = fill!(array_new(Array{T,nfields(dims)}, as_dims(dims)...), zero(T))
zeros(::Type{T}, dims::Extent...) where {T} = zeros(T, dims)
zeros(dims::Tuple{Vararg{Extent}}) = zeros(Float64, dims)
zeros(dims::Extent...) = zeros(Float64, dims)
ones(::Type{T}, dims::Tuple{Vararg{Extent}}) where {T} = fill!(array_new(Array{T,nfields(dims)}, as_dims(dims)...), one(T))
ones(::Type{T}, dims::Extent...) where {T} = ones(T, dims)
ones(dims::Tuple{Vararg{Extent}}) = ones(Float64, dims)
ones(dims::Extent...) = ones(Float64, dims)

# `T[a, b]` and `[a, b]`
getindex(::Type{T}, items...) where {T} = store_items!(array_new(Vector{T}, nfields(items)), identity, items)
vect() = Vector{Any}()
vect(items...) = store_items!(array_new(Vector{promoted_typeof(items)}, nfields(items)), identity, items)

is_uniform(items::Tuple) = items isa Tuple{Vararg{typeof(items[1])}}
promoted_typeof(items::Tuple) = is_uniform(items) ? typeof(items[1]) : promoted_over(typeof, items)

# Recursion over a tuple keeps each item's type, but a long tuple would make it deep.
const LONGEST_UNROLLED = 16

promoted_over(type_of, ::Tuple{}) = Never
function promoted_over(type_of, items::Tuple)
    nfields(items) <= LONGEST_UNROLLED && return promote_type(type_of(items[1]), promoted_over(type_of, tail(items)))
    T = Never
    for item in items
        T = promote_type(T, type_of(item))
    end
    T
end

# Stores the k-th item at `place(k)`.
@inline function store_items!(a::Array, place, items::Tuple)
    if nfields(items) <= LONGEST_UNROLLED
        store_unrolled!(a, place, 1, items...)
    else
        for k in 1:nfields(items)
            @inbounds a[place(k)] = getfield(items, k)
        end
    end
    a
end
store_unrolled!(a, place, k) = nothing
@inline store_unrolled!(a, place, k, item, rest...) = (@inbounds a[place(k)] = item; store_unrolled!(a, place, k + 1, rest...))
