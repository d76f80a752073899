# Running totals.

export accumulate, accumulate!, cumsum, cumsum!, cumprod, cumprod!

function accumulated_type(op, ::Type{T}, init) where {T}
    !type_is_concrete(T) && (op === add_sum || op === mul_prod) && return T
    First = init isa NoValue ? return_type(typeof(reduce_first), Typeof(op), T) : return_type(Typeof(op), typeof(init), T)
    promote_type(First, return_type(Typeof(op), First, T))
end

function accumulate(op, A::AbstractArray{T}; init=no_value, dims=nothing) where {T}
    accumulate_into!(op, similar(A, accumulated_type(op, T, init)), A, init, dims)
end
accumulate(op, items; init=no_value) = collect(Accumulate(items, op, init))
accumulate(op, t::Tuple; init=no_value) = running_fields(op, init, t)
running_fields(op, total, t::Tuple) =
    t === () ? () : (next = fold_step(op, total, t[1]); (next, running_fields(op, next, tail(t))...))

accumulate!(op, dest::AbstractArray, A::AbstractArray; init=no_value, dims=nothing) =
    accumulate_into!(op, dest, A, init, dims)

function accumulate_into!(op, dest, A, init, dims)
    check(size(dest) == size(A), DimensionMismatch, "input and output array sizes and indices must match")
    isempty(A) && return dest
    dims === nothing && return accumulate_lane!(op, dest, A, init, 1, 1, length(A))
    check(dims > 0, ArgumentError, "dims must be a positive integer")
    stride, count, blocks = layout_along(A, dims)
    for b in 0:blocks-1, i in 1:stride
        accumulate_lane!(op, dest, A, init, b * count * stride + i, stride, count)
    end
    dest
end

function accumulate_lane!(op, dest, A, init, at::Int, stride::Int, count::Int)
    total = fold_step(op, init, A[at])
    dest[at] = total
    for _ in 2:count
        at += stride
        total = op(total, A[at])
        dest[at] = total
    end
    dest
end

const CUMSUM_BLOCK = 128

# Writes `before` plus the running sums of `count` elements, and returns their sum. Each block is summed on its own
# and the blocks pairwise, which keeps rounding errors small.
function pairwise_cumsum!(dest, v, before, from::Int, count::Int)
    if count >= CUMSUM_BLOCK
        half = count >> 1
        left = pairwise_cumsum!(dest, v, before, from, half)
        return add_sum(left, pairwise_cumsum!(dest, v, add_sum(before, left), from + half, count - half))
    end
    @inbounds total = v[from]
    @inbounds dest[from] = add_sum(before, total)
    @inbounds for i in from+1:from+count-1
        total = add_sum(total, v[i])
        dest[i] = add_sum(before, total)
    end
    total
end

function cumsum!(dest::AbstractArray, A::AbstractArray; dims=only_dimension(A))
    is_pairwise = A isa AbstractVector && !(eltype(dest) <: Integer) && dims == 1 && length(A) > 1 && size(dest) == size(A)
    is_pairwise || return accumulate_into!(add_sum, dest, A, no_value, dims)
    dest[1] = start = reduce_first(add_sum, A[1])
    pairwise_cumsum!(dest, A, start, 2, length(A) - 1)
    dest
end
cumsum(A::AbstractArray{T}; dims=only_dimension(A)) where {T} =
    cumsum!(similar(A, accumulated_type(add_sum, T, no_value)), A; dims)
cumsum(items) = accumulate(add_sum, items)

cumprod!(dest::AbstractArray, A::AbstractArray; dims=only_dimension(A)) = accumulate!(mul_prod, dest, A; dims)
cumprod(A::AbstractArray; dims=only_dimension(A)) = accumulate(mul_prod, A; dims)
cumprod(items) = accumulate(mul_prod, items)

# The default of a `dims` keyword that only vectors may leave out.
only_dimension(A) = A isa AbstractVector ? 1 : missing_keyword(:dims)
