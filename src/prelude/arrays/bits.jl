# The arrays of Bool that comparisons give. An element takes a byte here, so that loops over them vectorize.

export BitArray, BitVector, BitMatrix, trues, falses

struct BitArray{N} <: AbstractArray{Bool,N}
    bytes::Array{Bool,N}
    BitArray{N}(::UndefInitializer, dims::NTuple{N,Integer}) where {N} = new(Array{Bool,N}(undef, dims))
end
const BitVector = BitArray{1}
const BitMatrix = BitArray{2}

as_bits(bytes::Array{Bool,N}) where {N} = construct(BitArray{N}, bytes)

BitArray{N}(::UndefInitializer, dims::Integer...) where {N} = BitArray{N}(undef, dims)
BitArray(::UndefInitializer, dims::Integer...) = BitArray{nfields(dims)}(undef, dims)
BitArray(::UndefInitializer, dims::Tuple) = BitArray{nfields(dims)}(undef, dims)
BitArray{1}() = falses(0)
BitArray{N}(items) where {N} = as_bits(Array{Bool,N}(collect(items)))
BitArray(items) = as_bits(Array{Bool}(collect(items)))
trues(dims...) = as_bits(fill(true, dims...))
falses(dims...) = as_bits(fill(false, dims...))

size(b::BitArray) = size(b.bytes)
length(b::BitArray) = array_length(b.bytes)
sizeof(b::BitArray) = 8 * cld(length(b), 64) # as Julia packs them
similar(::BitArray, ::Type{Bool}, dims::Dims{N}) where {N} = BitArray{N}(undef, dims)
iterate(b::BitArray) = iterate(b.bytes)
iterate(b::BitArray, i::Int) = iterate(b.bytes, i)
fill!(b::BitArray, x) = (fill!(b.bytes, x); b)
copy(b::BitArray) = as_bits(copy(b.bytes))

@propagate_inbounds function getindex(b::BitArray, i::Int)
    check_bounds(is_within(i, length(b)), b, i)
    @inbounds array_get(b.bytes, i)
end
@propagate_inbounds function setindex!(b::BitArray, x, i::Int)
    check_bounds(is_within(i, length(b)), b, i)
    @inbounds b.bytes[i] = x
    b
end
