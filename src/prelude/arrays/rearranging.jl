# New arrays with the same elements in another order.

export reverse, reverse!, circshift, circshift!, repeat, permutedims, permute!, invpermute!, invperm, isperm, rotl90, rotr90,
    rot180, mapslices

# An array like `a` whose element at each position is that of `a` at `source(position)`.
@inline function rearranged(source, a::AbstractArray{T}, dims::Tuple) where {T}
    result = similar(a, T, dims)
    each_position(position -> (@inbounds result[position...] = a[source(position)...]), dims)
    result
end

per_dimension(f, ::AbstractArray{T,N}) where {T,N} = ntuple(f, Val{N}())

function reverse!(v::AbstractVector, low::Integer, high::Integer=length(v))
    low < high && checkbounds(v, low:high)
    for k in 0:div(high - low + 1, 2)-1
        @inbounds v[low+k], v[high-k] = v[high-k], v[low+k]
    end
    v
end
reverse!(a::AbstractArray; dims=:) = a isa AbstractVector && dims isa Colon ? reverse!(a, 1) : copyto!(a, reverse(a; dims))
reverse(v::AbstractVector, low::Integer, high::Integer=length(v)) = reverse!(copyto!(similar(v), v), low, high)

function reverse(a::AbstractArray; dims=:)
    dims isa Colon || check(all(d -> 1 <= d <= ndims(a), dims), argument_error, "invalid dimensions ", (dims...,), " in reverse!")
    rearranged(a, size(a)) do position
        per_dimension(d -> dims isa Colon || d in dims ? size(a, d) + 1 - position[d] : position[d], a)
    end
end

function circshift(a::AbstractArray, shifts)
    offsets = per_dimension(d -> d <= length(shifts) && !isempty(a) ? mod(Int(shifts[d]), size(a, d)) : 0, a)
    if a isa AbstractVector
        wrapped, kept = offsets[1], length(a) - offsets[1]
        return copyto!(copyto!(similar(a), wrapped + 1, a, 1, kept), 1, a, kept + 1, wrapped)
    end
    rearranged(position -> map((i, by, n) -> i - by + ifelse(i > by, 0, n), position, offsets, size(a)), a, size(a))
end
circshift!(to::AbstractArray, from::AbstractArray, shifts) = copy!(to, circshift(from, shifts))
circshift!(v::AbstractVector, shift::Integer) = circshift!(v, v, shift)

repeat(a::AbstractArray, count::Integer, counts::Integer...) = repeat(a; outer=(count, counts...))
function repeat(a::AbstractArray{T,N}; inner=(), outer=()) where {T,N}
    check(all(>=(0), inner), argument_error, "no inner repetition count may be negative; got ", inner)
    check(all(>=(0), outer), argument_error, "no outer repetition count may be negative; got ", outer)
    count_along(counts, d) = d <= length(counts) ? Int(counts[d]) : 1
    dims = ntuple(d -> size(a, d) * count_along(inner, d) * count_along(outer, d), Val{max(N, length(inner), length(outer))}())
    rearranged(position -> per_dimension(d -> rem(div(position[d] - 1, count_along(inner, d)), size(a, d)) + 1, a), a, dims)
end

permutedims(v::AbstractVector) = reshape(v, 1, length(v))
permutedims(a::AbstractMatrix) = rearranged(reverse, a, reverse(size(a)))
function permutedims(a::AbstractArray, order)
    check(length(order) == ndims(a) && isperm(order), ArgumentError, "no valid permutation of dimensions")
    inverse = invperm(order)
    rearranged(position -> per_dimension(d -> position[inverse[d]], a), a, per_dimension(d -> size(a, order[d]), a))
end

rotl90(a::AbstractMatrix) = rearranged(((i, j),) -> (j, size(a, 2) + 1 - i), a, reverse(size(a)))
rotr90(a::AbstractMatrix) = rearranged(((i, j),) -> (size(a, 1) + 1 - j, i), a, reverse(size(a)))
rot180(a::AbstractMatrix) = reverse(a)

function isperm(order)
    seen = fill(false, length(order))
    for i in order
        (1 <= i <= length(seen) && !seen[i]) || return false
        seen[i] = true
    end
    true
end

invperm(order::Tuple) = (inverse = invperm(Int[order...]); ntuple(k -> inverse[k], Val{nfields(order)}()))
function invperm(order::AbstractVector)
    check(isperm(order), ArgumentError, "argument is not a permutation")
    setindex!(similar(order), 1:length(order), order)
end

permute!(v::AbstractVector, order::AbstractVector) = copyto!(v, v[order])
invpermute!(v::AbstractVector, order::AbstractVector) = setindex!(v, copy(v), order)

# Each result takes the place of its slice, along the dimensions `dims`.
function mapslices(f, a::AbstractArray; dims)
    outer = CartesianIndices(per_dimension(d -> d in dims ? 1 : size(a, d), a))
    place(i) = per_dimension(d -> d in dims ? (:) : i[d], a)
    pieces = [f(a[place(i)...]) for i in outer]
    piece_size(d) = block_size(pieces[1], count(<=(d), dims))
    result = Array{block_eltype(pieces[1])}(undef, per_dimension(d -> d in dims ? piece_size(d) : size(a, d), a))
    for i in outer
        result[place(i)...] = pieces[i] isa AbstractArray ? pieces[i] : [pieces[i]]
    end
    result
end
