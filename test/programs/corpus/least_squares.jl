# Fitting a line and a parabola by the normal equations, with Cholesky written out.
using LinearAlgebra, Statistics, Printf

function cholesky_factor(A)
    n = size(A, 1)
    L = zeros(eltype(A), n, n)
    for j in 1:n
        L[j, j] = sqrt(A[j, j] - sum(L[j, 1:j-1] .^ 2))
        for i in j+1:n
            L[i, j] = (A[i, j] - sum(L[i, k] * L[j, k] for k in 1:j-1; init=0.0)) / L[j, j]
        end
    end
    L
end

function substitute(T, b, order)
    x = zeros(length(b))
    for i in order
        x[i] = (b[i] - T[i, :] ⋅ x) / T[i, i]
    end
    x
end

function polyfit(x, y, degree)
    V = x .^ (0:degree)'
    L = cholesky_factor(V' * V)
    n = degree + 1
    substitute(L', substitute(L, V' * y, 1:n), n:-1:1)
end

r_squared(y, fitted) = 1 - sum(abs2, y - fitted) / sum(abs2, y .- mean(y))

x = collect(0:0.5:5)
y = [1.1, 1.4, 2.3, 3.4, 5.2, 7.1, 10.2, 13.1, 16.8, 21.4, 26.1]

slope = cov(x, y) / var(x)
@printf("line: %.4f + %.4fx, correlation %.4f\n", mean(y) - slope * mean(x), slope, cor(x, y))
for degree in 1:3
    c = polyfit(x, y, degree)
    fitted = [evalpoly(t, c) for t in x]
    println(degree, ": ", round.(c; digits=4), " R² = ", round(r_squared(y, fitted); digits=5))
end

table = hcat(x, y)
println(round.(mean(table, dims=1), digits=4), " ", round.(std(table; dims=1), digits=4))
scaled = (table .- minimum(table, dims=1)) ./ (maximum(table, dims=1) - minimum(table, dims=1))
display(round.(scaled[1:5:end, :], digits=3))

try
    cholesky_factor([1.0 2.0; 2.0 1.0])
catch e
    println("not positive definite: ", typeof(e), " ", e.val)
end
