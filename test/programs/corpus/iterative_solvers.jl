# Jacobi, Gauss-Seidel and conjugate gradients on one diagonally dominant system.
using LinearAlgebra
using Printf: @printf

function poisson(n; shift=0.5)
    [i == j ? 2 + shift : abs(i - j) == 1 ? -1.0 : 0.0 for i in 1:n, j in 1:n]
end

function iterate_until(sweep!, A, b; tol=1e-8, limit=500)
    x = zero(b)
    for sweeps in 1:limit
        sweep!(x, A, b)
        norm(b - A * x) <= tol * norm(b) && return x, sweeps
    end
    return x, nothing
end

jacobi!(x, A, b) = x .+= (b - A * x) ./ diag(A)

function gauss_seidel!(x, A, b, ω=1.0)
    for (i, row) in enumerate(eachrow(A))
        x[i] += ω * (b[i] - dot(row, x)) / row[i]
    end
end

function conjugate_gradients(A, b; tol=1e-8)
    x = zeros(size(b))
    r = copy(b)
    p = copy(r)
    Ap = similar(p)
    ρ = r' * r
    k = 0
    while sqrt(ρ) > tol * norm(b)
        mul!(Ap, A, p)
        α = ρ / (p'Ap)
        @. x += α * p
        @. r -= α * Ap
        ρ, previous = dot(r, r), ρ
        p .= r .+ (ρ / previous) .* p
        k += 1
    end
    x, k
end

A = poisson(12)
truth = collect(1.0:12.0)
b = A * truth
println(A == A', " ", tr(A), " ", A[1:2, 1:3])

runs = (jacobi=iterate_until(jacobi!, A, b),
        seidel=iterate_until(gauss_seidel!, A, b),
        relaxed=iterate_until((args...) -> gauss_seidel!(args..., 1.25), A, b),
        impatient=iterate_until(jacobi!, A, b, limit=5),
        cg=conjugate_gradients(A, b))
for (name, (x, sweeps)) in pairs(runs)
    @printf("%-10s %7s  x[6] = %.6f  %s\n", name, something(sweeps, "gave up"), x[6], isapprox(x, truth, rtol=1e-6))
end
