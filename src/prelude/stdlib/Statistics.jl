# Means, spreads, quantiles and correlations.

export mean, mean!, var, varm, std, stdm, median, median!, middle, quantile, quantile!, cov, cor

mean(items; dims=:) = mean(identity, items; dims)
function mean(f, items; dims=:)
    dims isa Colon || return mean_along(f, items, dims)
    items isa AbstractArray && return (isempty(items) ? sum(f, items) : sum(x -> averageable(f(x)), items)) / length(items)
    counted = fold_items(no_value, items) do so_far, x
        y = averageable(f(x))
        so_far isa NoValue ? (y, 1) : (so_far[1] + y, so_far[2] + 1)
    end
    counted isa NoValue ? empty_result(f, +, items) / 0 : counted[1] / counted[2]
end
mean(r::AbstractRange{<:Real}) = isempty(r) ? zero(eltype(r)) / 0 : middle(first(r), last(r))
mean!(dest::AbstractArray, A::AbstractArray) = map!(total -> total / (length(A) ÷ length(dest)), sum!(dest, A))

# Integers are summed as floats, which do not overflow.
averageable(x) = x isa Integer ? x / 1 : x

reduced_count(A, dims) = prod(d -> d in dims ? size(A, d) : 1, 1:ndims(A); init=1)
mean_along(f, A, dims) = (n = reduced_count(A, dims); map(total -> total / n, sum(x -> averageable(f(x)), A; dims)))

squared_size(x) = x isa AbstractArray ? map(abs2, x) : abs2(x)

function var(A::AbstractArray; corrected::Bool=true, mean=nothing, dims=:)
    center = mean === nothing ? Statistics.mean(A; dims) : mean
    if !(dims isa Colon)
        weight = 1 / (reduced_count(A, dims) - corrected)
        return map(total -> total * oftype(total, weight), sum(abs2, A .- center; dims))
    end
    A isa AbstractRange && mean === nothing && length(A) > 1 && return range_variance(A, corrected)
    isempty(A) ? abs2(zero(eltype(A))) / 0 : sum(x -> squared_size(x - center), A) / (length(A) - corrected)
end

function range_variance(r::AbstractRange, corrected::Bool)
    n = length(r)
    variance = abs2(step(r)) * (n + 1) * n / 12
    corrected ? variance : variance * (n - 1) / n
end

# Welford's updates need one pass only.
function var(items; corrected::Bool=true, mean=nothing)
    mean === nothing || return var(collect(items); corrected, mean)
    next = iterate(items)
    next === nothing && return abs2(empty_result(identity, +, items)) / 0
    center = next[1] / 1
    squares, n = real(zero(center)), 1
    for x in Rest(items, next[2])
        n += 1
        moved = center + (x - center) / n
        squares += real(conj(x - center) * (x - moved))
        center = moved
    end
    squares / (n - corrected)
end
varm(items, mean; options...) = var(items; mean, options...)
std(items; options...) = map(sqrt, var(items; options...))
stdm(items, mean; options...) = std(items; mean, options...)

middle(x::Number) = x / 1
middle(x::Number, y::Number) = x / 2 + y / 2
middle(A::AbstractArray) = middle(extrema(A)...)

function median!(v::AbstractVector)
    isempty(v) && throw(ArgumentError("median of an empty array is undefined, $(repr(v))"))
    unordered = findfirst(is_unordered, v)
    unordered === nothing || return middle(v[unordered])
    half = length(v) >> 1
    upper = partialsort!(v, half + 1)
    isodd(length(v)) ? middle(upper) : middle(maximum(view(v, 1:half)), upper)
end
median!(A::AbstractArray) = median!(vec(A))
median(items; dims=:) = dims isa Colon ? median!(vec(collect(items))) : mapslices(median, items; dims)
median(f::Function, items) = median(Generator(f, items))

quantile(items, p; options...) = quantile!(vec(collect(items)), p; options...)
function quantile!(v::AbstractVector, p; sorted::Bool=false, alpha::Real=1.0, beta::Real=alpha)
    check(!isempty(v), ArgumentError, "empty data vector")
    check(!any(is_unordered, v), ArgumentError, "quantiles are undefined in presence of NaNs or missing values")
    check(0 <= alpha <= 1, ArgumentError, "alpha parameter out of [0,1] range")
    check(0 <= beta <= 1, ArgumentError, "beta parameter out of [0,1] range")
    sorted || sort!(v)
    map(level -> sorted_quantile(v, level, alpha, beta), p)
end

# Definition 7 of Hyndman and Fan (1996) when alpha and beta are 1.
function sorted_quantile(v, p::Real, alpha, beta)
    check(0 <= p <= 1, ArgumentError, "input probability out of [0,1] range")
    n = length(v)
    rank = fma(n, p, oftype(p, alpha + p * (1 - alpha - beta)))
    below = max(1, min(trunc(Int, rank), n - 1))
    weight = clamp(rank - below, 0, 1)
    a, b = v[below], v[min(below + 1, n)]
    isfinite(a) && isfinite(b) && a ≈ b ? a + weight * (b - a) : (1 - weight) * a + weight * b
end

deviations(v::AbstractVector) = v .- mean(v)
comoment(x::AbstractVector, y::AbstractVector) = dot(deviations(y), deviations(x))

# The variables of a data set, whose observations lie along `dims`.
variables(v::AbstractVector, dims) = [v]
variables(A::AbstractMatrix, dims) = dims == 1 ? [A[:, j] for j in axes(A, 2)] : [A[i, :] for i in axes(A, 1)]
pairwise_table(f, X, Y, dims) = [f(x, y) for x in variables(X, dims), y in variables(Y, dims)]

cov(x::AbstractVector; corrected::Bool=true) = var(x; corrected)
cov(x::AbstractVector, y::AbstractVector; corrected::Bool=true) = comoment(x, y) / (length(x) - corrected)
function cov(X::AbstractArray, Y::AbstractArray=X; dims::Integer=1, corrected::Bool=true)
    weight = 1 / (size(X, X isa AbstractVector ? 1 : dims) - corrected)
    map(total -> total * oftype(real(total), weight), pairwise_table(comoment, X, Y, dims))
end

cor(x::AbstractVector) = one(real(eltype(x))) / 1
function cor(x::AbstractVector, y::AbstractVector)
    check(length(x) == length(y), DimensionMismatch, "inconsistent lengths")
    check(!isempty(x), ArgumentError, "correlation only defined for non-empty vectors")
    dx, dy = deviations(x), deviations(y)
    smaller, larger = minmax(sum(abs2, dx), sum(abs2, dy))
    r = sum(dx .* conj.(dy)) / larger / sqrt(smaller / larger) # the product of the two could overflow
    r isa Real ? clamp(r, -1, 1) : r
end
cor(X::AbstractArray, Y::AbstractArray; dims::Integer=1) = pairwise_table(cor, X, Y, dims)
function cor(X::AbstractMatrix; dims::Integer=1)
    table = cor(X, X; dims)
    for i in axes(table, 1)
        table[i, i] = 1
    end
    table
end
