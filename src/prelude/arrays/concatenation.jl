# Joining arrays. Anything that is not an array is a block of one element.

export vcat, hcat, hvcat, cat, stack

block_eltype(x) = x isa AbstractArray ? eltype(x) : x isa UniformScaling ? typeof(x.λ) : typeof(x)
block_size(x, d::Int) = x isa AbstractArray ? size(x, d) : 1
block_rank(x) = x isa AbstractArray ? ndims(x) : 0

joined_eltype(blocks::Tuple) = is_uniform(blocks) ? block_eltype(blocks[1]) : promoted_over(block_eltype, blocks)
highest_rank(::Tuple{}) = 0
function highest_rank(blocks::Tuple)
    is_uniform(blocks) && return block_rank(blocks[1])
    nfields(blocks) > LONGEST_UNROLLED ? maximum(block_rank, blocks) : max(block_rank(blocks[1]), highest_rank(tail(blocks)))
end
are_scalars(blocks::Tuple) = blocks isa Tuple{Vararg{Union{Number,AbstractString,AbstractChar,Symbol}}}

vcat() = Vector{Any}()
hcat() = Vector{Any}()
vcat(blocks...) = typed_vcat(joined_eltype(blocks), blocks...)
hcat(blocks...) = typed_hcat(joined_eltype(blocks), blocks...)
hvcat(widths::Tuple, blocks...) = typed_hvcat(joined_eltype(blocks), widths, blocks...)
hvcat(width::Int, blocks...) = hvcat(ntuple(_ -> width, cld(nfields(blocks), width)), blocks...)

function cat(blocks...; dims)
    check(dims isa Integer, UnsupportedError, "`cat` along several dimensions")
    concatenate(joined_eltype(blocks), Val{max(Int(dims), highest_rank(blocks))}(), Int(dims), blocks)
end

typed_vcat(::Type{T}, blocks...) where {T} =
    are_scalars(blocks) ? T[blocks...] : concatenate(T, Val{max(1, highest_rank(blocks))}(), 1, blocks)
typed_hcat(::Type{T}, blocks...) where {T} = are_scalars(blocks) ?
    store_items!(Matrix{T}(undef, 1, nfields(blocks)), identity, blocks) :
    concatenate(T, Val{max(2, highest_rank(blocks))}(), 2, blocks)

@inline function typed_hvcat(::Type{T}, widths::Tuple, blocks...) where {T}
    are_scalars(blocks) || return join_rows(T, widths, blocks)::AbstractMatrix{T}
    rows, columns = nfields(widths), widths[1]
    check(all(==(columns), widths) && rows * columns == nfields(blocks), ragged_rows, widths, nfields(blocks))
    store_items!(Matrix{T}(undef, rows, columns), k -> rem(k - 1, columns) * rows + div(k - 1, columns) + 1, blocks)
end

function ragged_rows(widths::Tuple, count::Int)
    expected = nfields(widths) * widths[1]
    count == expected ||
        return argument_error("argument count does not match specified shape (expected ", expected, ", got ", count, ")")
    row = findfirst(!=(widths[1]), widths)
    dimension_mismatch("row ", row, " has mismatched number of columns (expected ", widths[1], ", got ", widths[row], ")")
end

function join_rows(::Type{T}, widths::Tuple, blocks::Tuple) where {T}
    rows, done = Matrix{T}[], 0
    for width in widths
        push!(rows, concatenate(T, Val{2}(), 2, Any[blocks[done+k] for k in 1:width]))
        done += width
    end
    concatenate(T, Val{2}(), 1, rows)
end

# `blocks` is a tuple or a vector, and is not empty.
function concatenate(::Type{T}, ::Val{N}, along::Int, blocks) where {T,N}
    check(along > 0, argument_error, "All cat dimensions must be positive integers, but got ", along)
    if N == 2 && any(block -> block isa UniformScaling, blocks)
        return concatenate_with_identities(T, along, blocks)::Matrix{T}
    end
    shape = ntuple(d -> block_size(blocks[1], d), Val{N}())
    total = 0
    for block in blocks, d in 1:N
        check(d == along || block_size(block, d) == shape[d], blocks_mismatch, blocks, along, d, block)
        d == along && (total += block_size(block, d))
    end
    result = Array{T,N}(undef, replaced_at(shape, along, total))
    done = 0
    for block in blocks
        place_block!(result, block, along, done)
        done += block_size(block, along)
    end
    T === Bool && blocks[1] isa BitArray ? as_bits(result) : result
end

replaced_at(t::Tuple, at::Int, x) = ntuple(d -> d == at ? x : t[d], Val{nfields(t)}())

# A block is a series of runs that are contiguous in the result.
function place_block!(result::Array{T,N}, block, along::Int, done::Int) where {T,N}
    layer = element_count(ntuple(d -> d < along ? size(result, d) : 1, Val{N}()))
    block isa AbstractArray || return (result[done*layer+1] = block; nothing)
    run = layer * size(block, along)
    for k in 0:(run == 0 ? 0 : div(length(block), run))-1
        copy_run!(result, (k * size(result, along) + done) * layer + 1, block, k * run + 1, run)
    end
end

function blocks_mismatch(blocks, along::Int, d::Int, block)
    all(b -> b isa Vector, blocks) && return DimensionMismatch("vectors must have same lengths")
    if along <= 2 && all(b -> b isa AbstractVecOrMat, blocks)
        return dimension_mismatch("number of ", d == 1 ? "rows" : "columns", " of each array must match (got ",
            map(b -> size(b, d), blocks), ")")
    end
    dimension_mismatch("mismatch in dimension ", d, " (expected ", block_size(blocks[1], d), " got ", block_size(block, d), ")")
end

reduce(::typeof(vcat), blocks::AbstractVector{<:AbstractVecOrMat}) = concatenate_all(blocks, 1, Val{1}())
reduce(::typeof(hcat), blocks::AbstractVector{<:AbstractVecOrMat}) = concatenate_all(blocks, 2, Val{2}())

function concatenate_all(blocks::AbstractVector{B}, along::Int, ::Val{least}) where {B,least}
    check(!isempty(blocks), ArgumentError,
        "reducing over an empty collection is not allowed; consider supplying `init` to the reducer")
    type_is_concrete(B) && return concatenate(eltype(B), Val{max(least, ndims(B))}(), along, blocks)
    concatenate(mapreduce(eltype, promote_type, blocks), Val{max(least, maximum(ndims, blocks))}(), along, blocks)
end

stack(f, items; dims=:) = stack(map(f, items); dims)
function stack(items; dims=:)
    slices = map(x -> x isa AbstractArray ? x : collect(x), collect(items))
    check(!isempty(slices), ArgumentError, "`stack` on an empty collection is not allowed")
    inner = size(slices[1])
    for slice in slices
        check(size(slice) === inner, dimension_mismatch, "stack expects uniform slices, got axes(x) == ",
            map(UnitRange, axes(slice)), " while first had ", map(UnitRange, axes(slices[1])))
    end
    joined = reduce(hcat, map(vec, vec(slices)))
    dims isa Colon && return reshape(joined, inner..., size(slices)...)
    rank = nfields(inner) + 1
    permutedims(reshape(joined, inner..., length(slices)), ntuple(d -> d == dims ? rank : d - (d > dims), Val{rank}()))
end
