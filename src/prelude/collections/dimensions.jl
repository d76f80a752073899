# Reductions along dimensions of an array.

export sum!, prod!, maximum!, minimum!

# In linear order, an array is `blocks` blocks, each of `count` slices across dimension `d`, each of `stride` elements.
function layout_along(A::AbstractArray, d::Integer)
    stride = blocks = 1
    for k in 1:ndims(A)
        k < d && (stride *= size(A, k))
        k > d && (blocks *= size(A, k))
    end
    (stride, size(A, d), blocks)
end
shape_with(A::AbstractArray{T,N}, d::Integer, count::Int) where {T,N} = ntuple(k -> k == d ? count : size(A, k), Val(N))
linearly_indexed(A::AbstractArray) = is_linear(A) ? A : collect(A)

reduce_dims(f, op, items, init, dims) = throw(ArgumentError("`dims` needs an array, got a $(typeof(items))"))
function reduce_dims(f, op, A::AbstractArray, init, dims)
    for d in dims
        check(d >= 1, invalid_region, d)
    end
    dims isa Integer && return reduce_along(f, op, linearly_indexed(A), init, Int(dims))
    beyond = ndims(A) + 1
    partial = reduce_along(f, op, linearly_indexed(A), is_neutral(op, init) ? init : no_value, beyond)
    for d in 1:ndims(A)
        d in dims && (partial = reduce_along(identity, op, partial, is_neutral(op, init) ? init : no_value, d))
    end
    reduce_along(identity, op, partial, init, beyond)
end
invalid_region(d) = ArgumentError("region dimension(s) must be ≥ 1, got $d")

# Whether `init` may be taken in more than once.
is_neutral(op, init) = init isa Bool && (op === (|) || op === (&))

function reduce_along(f, op, A, init, d::Int)
    stride, count, blocks = layout_along(A, d)
    shape = shape_with(A, d, 1)
    if !(init isa NoValue)
        result = fill!(similar(A, typeof(init), shape), init)
        return add_slices!(f, op, result, A, stride, count, blocks, 0)
    end
    count == 0 && return fill(mapreduce_empty(f, op, eltype(A)), shape)
    if stride == 1
        totals = [from_zero(op, reduce_stretch(f, op, A, b * count + 1, (b + 1) * count)) for b in 0:blocks-1]
        return shaped_like(A, shape, totals)
    end
    first_slices = [from_zero(op, reduce_first(op, f(A[b*count*stride+i]))) for i in 1:stride, b in 0:blocks-1]
    add_slices!(f, op, shaped_like(A, shape, first_slices), A, stride, count, blocks, 1)
end

# A sum along a dimension starts from zero, so it is never -0.0.
from_zero(op, x) = (op === add_sum || op === (+)) && x isa AbstractFloat ? zero(x) + x : x

# Elements of an abstract type may reduce to any type that it holds.
function shaped_like(A, shape, elements)
    T = type_is_concrete(eltype(A)) || !(eltype(elements) <: eltype(A)) ? eltype(elements) : eltype(A)
    copyto!(similar(A, T, shape), elements)
end

function add_slices!(f, op, result, A, stride::Int, count::Int, blocks::Int, skipped::Int)
    for b in 0:blocks-1, slice in skipped:count-1
        from, to = (b * count + slice) * stride, b * stride
        for i in 1:stride
            @inbounds result[to+i] = op(result[to+i], f(A[from+i]))
        end
    end
    result
end

# Reduces over the dimensions in which `dest` has one element.
function reduce_into!(op, dest::AbstractArray, A::AbstractArray)
    fits = all(d -> size(dest, d) == 1 || size(dest, d) == size(A, d), 1:max(ndims(A), ndims(dest)))
    fits || throw(DimensionMismatch("reduction on array with indices $(axes(A)) with output with indices $(axes(dest))"))
    copyto!(dest, reduce_dims(identity, op, A, no_value, filter(d -> size(dest, d) == 1, 1:ndims(A))))
end
sum!(dest::AbstractArray, A::AbstractArray) = reduce_into!(add_sum, dest, A)
prod!(dest::AbstractArray, A::AbstractArray) = reduce_into!(mul_prod, dest, A)
maximum!(dest::AbstractArray, A::AbstractArray) = reduce_into!(max, dest, A)
minimum!(dest::AbstractArray, A::AbstractArray) = reduce_into!(min, dest, A)
