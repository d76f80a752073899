# The tableau simplex method, in floats and in exact rationals.
using LinearAlgebra

struct Unbounded <: Exception end

function pivot!(T, row, col)
    T[row, :] ./= T[row, col]
    for r in axes(T, 1)
        r == row || (T[r, :] .-= T[r, col] .* T[row, :])
    end
end

function maximize(c::Vector{F}, A, b) where {F}
    m, n = size(A)
    T = F[A Matrix(I, m, m) b; -c' zeros(F, 1, m + 1)]
    basis = collect(n .+ (1:m))
    while (col = findfirst(<(0), T[end, 1:end-1])) !== nothing
        rows = [r for r in 1:m if T[r, col] > 0]
        isempty(rows) && throw(Unbounded())
        row = rows[argmin(T[rows, end] ./ T[rows, col])]
        pivot!(T, row, col)
        basis[row] = col
    end
    x = zeros(F, n + m)
    x[basis] = T[1:m, end]
    return (value=T[end, end], x=x[1:n], prices=T[end, n+1:n+m])
end

A = [2 3 1; 4 1 2; 3 4 2]
b = [5, 11, 8]
println(maximize([5.0, 4, 3], A, b))
exact = maximize([7, 9, 2] .// 2, A, b)
println(exact)
println(exact.prices ⋅ b == exact.value, " ", all(A * exact.x .<= b))
try
    maximize([1.0, 1.0], [1 -1], [1])
catch e
    println("caught ", e)
end
