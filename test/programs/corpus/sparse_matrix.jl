# Compressed sparse rows as an AbstractMatrix, and PageRank on top of them.
struct Sparse{T} <: AbstractMatrix{T}
    columns::Int
    starts::Vector{Int}
    indices::Vector{Int}
    values::Vector{T}
end

function Sparse(triples::Vector{Tuple{Int,Int,T}}, m, n) where {T}
    ordered = sort(triples)
    counts = zeros(Int, m)
    for (i, _, _) in ordered
        counts[i] += 1
    end
    Sparse{T}(n, cumsum([1; counts]), getindex.(ordered, 2), last.(ordered))
end

stored(A::Sparse, i) = A.starts[i]:A.starts[i+1]-1
Base.size(A::Sparse) = (length(A.starts) - 1, A.columns)

function Base.getindex(A::Sparse{T}, i::Int, j::Int) where {T}
    @boundscheck checkbounds(A, i, j)
    for k in stored(A, i)
        A.indices[k] == j && return A.values[k]
    end
    zero(T)
end

function Base.:*(A::Sparse, x::AbstractVector)
    size(A, 2) == length(x) || throw(DimensionMismatch("$(size(A)) times $(length(x))"))
    map(1:size(A, 1)) do i
        total = 0.0
        for k in stored(A, i)
            total += A.values[k] * x[A.indices[k]]
        end
        total
    end
end

function pagerank(links; damping=0.85)
    n = length(links)
    P = Sparse([(to, from, 1 / length(out)) for (from, out) in enumerate(links) for to in out], n, n)
    rank = fill(1 / n, n)
    for _ in 1:60
        rank = damping .* (P * rank) .+ (1 - damping) / n
    end
    rank
end

A = Sparse([(3, 1, 5), (1, 1, 2), (1, 4, -1), (2, 3, 7)], 3, 4)
println(A)
display(A)
println(sum(A), " ", count(!iszero, A), " ", A[1, :], " ", A[end, 1], " ", A[8], " ", eltype(A), " ", ndims(A))
println(2 .* A .+ 1, " ", Matrix(A') == permutedims(A), " ", A * [1, 2, 3, 4])

rank = pagerank([[2, 3], [3], [1], [3, 5], [1, 3, 4]])
println(round.(rank, digits=5), " ", sortperm(rank, rev=true))

for bad in (() -> A[4, 1], () -> A * ones(3))
    try
        bad()
    catch e
        println(e isa BoundsError ? "out of bounds at $(e.i)" : sprint(showerror, e))
    end
end
