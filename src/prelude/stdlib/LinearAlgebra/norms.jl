# Lengths of vectors and sizes of matrices.

export norm, opnorm, normalize, normalize!, cond

norm(x::Number, p::Real=2) = p == 0 ? float(abs(one(x))) * !iszero(x) : abs(float(x))

function norm(items, p::Real=2)
    isempty(items) && return norm(zero(eltype(items)))
    p == 2 && return euclidean_norm(items)
    p == Inf && return maximum(norm, items)
    p == -Inf && return minimum(norm, items)
    T = typeof(norm(first(items)))
    p == 0 && return T(count(!iszero, items))
    p == 1 && return T(wide_sum(norm, items))
    scale = p > 0 ? maximum(norm, items) : minimum(norm, items)
    (iszero(scale) || isinf(scale)) && return scale
    total = wide_sum(x -> widened(norm(x))^p, items)
    isfinite(total) && !iszero(total) ? T(total^inv(p)) : T(scale * wide_sum(x -> widened(norm(x) / scale)^p, items)^inv(p))
end

widened(x) = x isa IEEEFloat ? Float64(x) : x
wide_sum(f, items) = mapfoldl(x -> widened(f(x)), +, items)
squared_norm(x) = x isa Number ? abs2(float(x)) : norm(x)^2

function euclidean_norm(items)
    T = typeof(norm(first(items)))
    total = items isa AbstractArray{Float64} && length(items) >= 32 ? vectorized_dot(items, items) : wide_sum(squared_norm, items)
    T <: IEEEFloat && !(floatmin(T) / eps(T) < total < Inf) ? T(rescaled_norm(items)) : T(sqrt(total))
end

# For elements whose squares overflow or underflow.
function rescaled_norm(items)
    scale = maximum(norm, items)
    iszero(scale) || !isfinite(scale) ? widened(scale) : scale * sqrt(wide_sum(x -> (norm(x) / scale)^2, items))
end

normalize(x::Number) = x / norm(x)
normalize(a::AbstractArray, p::Real=2) = normalize!(Array{typeof(zero(eltype(a)) / norm(zero(eltype(a))))}(a), p)
function normalize!(a::AbstractArray, p::Real=2)
    size = norm(a, p)
    isfinite(inv(size)) ? rmul!(a, inv(size)) : (a ./= size)
end

function opnorm(a::AbstractMatrix, p::Real=2)
    check(p == 1 || p == 2 || p == Inf, argument_error, "invalid p-norm p=", p, ". Valid: 1, 2, Inf")
    isempty(a) && return norm(zero(eltype(a)))
    p == 2 && return svdvals(a)[1]
    p == 1 ? maximum(column -> norm(column, 1), eachcol(a)) : maximum(row -> norm(row, 1), eachrow(a))
end

function cond(a::AbstractMatrix, p::Real=2)
    p == 2 || return iszero(det(a)) ? oftype(opnorm(a, p), Inf) : opnorm(a, p) * opnorm(inv(a), p)
    values = svdvals(a)
    iszero(values[1]) ? oftype(values[1], Inf) : values[1] / values[end]
end
