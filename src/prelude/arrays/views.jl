# Arrays that show another array's elements: a selection of them, or all in another shape.

export SubArray, view, parentindices, selectdim, reshape, vec, dropdims, eachrow, eachcol, eachslice

# When `L` is true the elements are evenly spaced: the i-th is `parent[offset + stride * i]`.
struct SubArray{T,N,P,I,L} <: AbstractArray{T,N}
    parent::P
    indices::I
    offset::Int
    stride::Int
end

parent(v::SubArray) = v.parent
parentindices(v::SubArray) = v.indices
size(v::SubArray) = selected_size(v.indices...)
IndexStyle(::Type{SubArray{T,N,P,I,true}}) where {T,N,P,I} = IndexLinear()
similar(v::SubArray, ::Type{T}, dims::Dims) where {T} = similar(v.parent, T, dims)

are_evenly_spaced() = true
are_evenly_spaced(::Int, rest...) = are_evenly_spaced(rest...)
are_evenly_spaced(::Slice, rest...) = are_adjacent(rest...)
are_evenly_spaced(::AbstractRange, rest...) = rest isa Dims
are_evenly_spaced(::AbstractArray, rest...) = false

are_adjacent() = true
are_adjacent(::Slice, rest...) = are_adjacent(rest...)
are_adjacent(i, rest...) = i isa Union{Int,AbstractUnitRange} && rest isa Dims

spacing(::Tuple) = 1
spacing(dims::Tuple, ::Int, rest...) = dims[1] * spacing(tail(dims), rest...)
spacing(::Tuple, r::AbstractRange, rest...) = Int(step(r))

# `indices` are plain and in bounds, one for each dimension.
@inline function view_of(a::AbstractArray{T}, indices::Tuple) where {T}
    even = IndexStyle(typeof(a)) === IndexLinear() && are_evenly_spaced(indices...)
    stride = even ? spacing(size(a), indices...) : 0
    offset = even ? linear_position(size(a), map(i -> Int(first(i)), indices)) - stride : 0
    construct(SubArray{T,nfields(selected_size(indices...)),typeof(a),typeof(indices),even}, a, indices, offset, stride)
end
@inline view_of(v::SubArray{T,N,P,<:Tuple{Vararg{Union{Int,AbstractVector}}}}, indices::Tuple) where {T,N,P} =
    view_of(v.parent, composed_indices(indices, v.indices...))

composed_indices(::Tuple) = ()
@inline composed_indices(inner::Tuple, i::Int, rest...) = (i, composed_indices(inner, rest...)...)
@inline composed_indices(inner::Tuple, outer::AbstractVector, rest...) =
    (composed_index(outer, inner[1]), composed_indices(tail(inner), rest...)...)
composed_index(outer, inner) = outer isa Slice ? inner : inner isa Slice ? outer : @inbounds(outer[inner])

@propagate_inbounds function view(a::AbstractArray{T,N}, given...) where {T,N}
    indices = checked_indices(a, given)
    rank = nfields(indices)
    rank == N && return view_of(a, indices)
    view_of(rank == 1 ? vec(a) : reshape(a, ntuple(d -> size(a, d), Val{rank}())), indices)
end
@propagate_inbounds view(r::AbstractRange, indices::AbstractRange{<:Integer}) = r[indices]

# What `@views` and the left side of `.=` index with.
@propagate_inbounds maybeview(a, indices...) = a[indices...]
@propagate_inbounds maybeview(a::AbstractArray, indices...) =
    indices isa Tuple{Vararg{Union{Number,CartesianIndex}}} ? a[indices...] : view(a, indices...)

# A step of 1 that the types prove lets the loop vectorize.
@inline parent_index(v::SubArray, i::Int) = v.offset + (ndims(v) > 0 && are_adjacent(v.indices...) ? i : v.stride * i)

@propagate_inbounds function getindex(v::SubArray{T,N,P,I,true}, i::Int) where {T,N,P,I}
    check_bounds(is_within(i, length(v)), v, i)
    @inbounds v.parent[parent_index(v, i)]
end
@propagate_inbounds function setindex!(v::SubArray{T,N,P,I,true}, x, i::Int) where {T,N,P,I}
    check_bounds(is_within(i, length(v)), v, i)
    @inbounds v.parent[parent_index(v, i)] = x
    v
end
@propagate_inbounds function getindex(v::SubArray{T,N,P,I,false}, position::Vararg{Int,N}) where {T,N,P,I}
    check_bounds(is_inside(size(v), position), v, position...)
    @inbounds v.parent[source_position(position, v.indices...)...]
end
@propagate_inbounds function setindex!(v::SubArray{T,N,P,I,false}, x, position::Vararg{Int,N}) where {T,N,P,I}
    check_bounds(is_inside(size(v), position), v, position...)
    @inbounds v.parent[source_position(position, v.indices...)...] = x
    v
end

selectdim(a::AbstractArray{T,N}, d::Integer, i) where {T,N} = view(a, ntuple(k -> k == d ? i : (:), max(N, d))...)

# The last parameter only makes the type print as Julia's does.
struct ReshapedArray{T,N,P,Unused} <: AbstractArray{T,N}
    parent::P
    dims::NTuple{N,Int}
end

parent(r::ReshapedArray) = r.parent
size(r::ReshapedArray) = r.dims
IndexStyle(::Type{<:ReshapedArray}) = IndexLinear()
similar(r::ReshapedArray, ::Type{T}, dims::Dims) where {T} = similar(r.parent, T, dims)

@propagate_inbounds function getindex(r::ReshapedArray, i::Int)
    check_bounds(is_within(i, length(r)), r, i)
    @inbounds r.parent[i]
end
@propagate_inbounds function setindex!(r::ReshapedArray, x, i::Int)
    check_bounds(is_within(i, length(r)), r, i)
    @inbounds r.parent[i] = x
    r
end

reshape(a::AbstractArray, dims::Union{Extent,Colon}...) = reshape(a, dims)
function reshape(a::AbstractArray, given::Tuple{Vararg{Union{Extent,Colon}}})
    dims = completed_dims(length(a), given)
    check(element_count(dims) == length(a) && all(n -> n >= 0, dims), reshape_mismatch, a, dims)
    reshaped(a, dims)
end

completed_dims(::Int, given::Tuple{Vararg{Extent}}) = as_dims(given)
function completed_dims(total::Int, given::Tuple)
    check(count(n -> n isa Colon, given) == 1, dimension_mismatch, "new dimensions ", given,
        " may have at most one omitted dimension specified by `Colon()`")
    known = element_count(map(n -> n isa Colon ? 1 : as_length(n), given))
    check(total == 0 || (known > 0 && total % known == 0), dimension_mismatch, "array size ", total,
        " must be divisible by the product of the new dimensions ", given)
    map(n -> n isa Colon ? (total == 0 ? 0 : div(total, known)) : as_length(n), given)
end

reshape_mismatch(a::Union{Array,BitArray}, dims) =
    dimension_mismatch("new dimensions ", dims, " must be consistent with array length ", length(a))
reshape_mismatch(a, dims) = dimension_mismatch("parent has ", length(a), " elements, which is incompatible with ",
    nfields(dims) == 1 ? string("length ", dims[1]) : string("size ", dims))

reshaped(a::Array{T,M}, dims::Dims{N}) where {T,M,N} = M == N && size(a) === dims ? a : array_reshape(Array{T,N}, a, dims...)
reshaped(b::BitArray, dims::Dims) = as_bits(reshaped(b.bytes, dims))
reshaped(r::ReshapedArray, dims::Dims) = reshaped(r.parent, dims)
reshaped(a::AbstractArray{T,M}, dims::Dims{N}) where {T,M,N} =
    M == 1 && N == 1 ? a : construct(ReshapedArray{T,N,typeof(a),Tuple{}}, a, dims)

vec(a::AbstractArray) = reshaped(a, (length(a),))

function dropdims(a::AbstractArray{T,N}; dims) where {T,N}
    for d in dims
        check(1 <= d <= N, ArgumentError, "dropped dims must be in range 1:ndims(A)")
        check(size(a, d) == 1, ArgumentError, "dropped dims must all be size 1")
    end
    check(allunique(dims), ArgumentError, "dropped dims must be unique")
    kept = [size(a, d) for d in 1:N if !(d in dims)]
    reshaped(a, ntuple(k -> kept[k], Val{N - length(dims)}()))
end

# The views of `parent` at each index of dimension `D`.
struct Slices{P,D,S} <: AbstractVector{S}
    parent::P
end

@propagate_inbounds slice_at(a::AbstractArray, ::Val{D}, i::Int) where {D} = view(a, slice_indices(size(a), Val{D}(), i)...)
slice_indices(dims::Tuple, ::Val{D}, i::Int) where {D} =
    D == 1 ? (i, map(_ -> (:), trailing(dims))...) : (:, slice_indices(trailing(dims), Val{D - 1}(), i)...)

slices(a::AbstractArray, along::Val{D}) where {D} = Slices{typeof(a),D,return_type(Typeof(slice_at), typeof(a), Val{D}, Int)}(a)
size(s::Slices{P,D}) where {P,D} = (size(s.parent, D),)
@propagate_inbounds getindex(s::Slices{P,D}, i::Int) where {P,D} = slice_at(s.parent, Val{D}(), i)

as_matrix(a::AbstractVecOrMat) = a isa AbstractMatrix ? a : reshaped(a, (length(a), 1))
eachrow(a::AbstractVecOrMat) = slices(as_matrix(a), Val{1}())
eachcol(a::AbstractVecOrMat) = slices(as_matrix(a), Val{2}())
eachslice(a::AbstractArray; dims::Integer) = slices(a, Val{Int(dims)}())
