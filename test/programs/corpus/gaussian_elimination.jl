# LU factorization with partial pivoting, and the solves that follow from it.
using LinearAlgebra

struct Singular <: Exception
    column::Int
end

function factorize_lu(A::AbstractMatrix)
    n = size(A, 1)
    U = float(copy(A))
    L = Matrix{Float64}(I, n, n)
    p = collect(1:n)
    for k = 1:n
        pivot = argmax(abs.(U[k:n, k])) + k - 1
        abs(U[pivot, k]) < 1e-12 && throw(Singular(k))
        if pivot != k
            U[[k, pivot], :] = U[[pivot, k], :]
            L[[k, pivot], 1:k-1] = L[[pivot, k], 1:k-1]
            p[k], p[pivot] = p[pivot], p[k]
        end
        for i = k+1:n
            L[i, k] = U[i, k] / U[k, k]
            U[i, k:end] .-= L[i, k] .* U[k, k:end]
        end
    end
    return L, U, p
end

function forward(L, b)
    y = zeros(length(b))
    for i in eachindex(b)
        y[i] = b[i] - dot(L[i, 1:i-1], y[1:i-1])
    end
    y
end

function backward(U, y)
    x = similar(y)
    for i in reverse(eachindex(y))
        @views x[i] = (y[i] - U[i, i+1:end] ⋅ x[i+1:end]) / U[i, i]
    end
    x
end

A = [2 1 1 0
     4 3 3 1
     8 7 9 5
     6 7 9 8]
L, U, p = factorize_lu(A)
@show p
display(round.(U, digits=4))
println(L * U ≈ A[p, :])
b = A * [1, -2, 3, -4]
x = backward(U, forward(L, b[p]))
println(b, " -> ", round.(x, digits=9))
println("|det| = ", round(abs(prod(diag(U))), digits=9))
println(norm(A * x - b, Inf) < 1e-12)

try
    factorize_lu([1 2; 2 4])
catch e
    e isa Singular || rethrow()
    println("singular at column $(e.column): ", e)
end
