# The heat equation on a rod: explicit steps against Crank-Nicolson with the Thomas algorithm.
using Printf

function thomas(lower, diagonal, upper, rhs)
    n = length(rhs)
    c, d = copy(upper), copy(rhs)
    c[1] /= diagonal[1]
    d[1] /= diagonal[1]
    @inbounds for i in 2:n
        scale = diagonal[i] - lower[i-1] * c[i-1]
        i < n && (c[i] /= scale)
        d[i] = (d[i] - lower[i-1] * d[i-1]) / scale
    end
    for i in n-1:-1:1
        d[i] -= c[i] * d[i+1]
    end
    return d
end

function explicit!(u, r, steps)
    next = copy(u)
    for _ in 1:steps
        @views @. next[2:end-1] = u[2:end-1] + r * (u[1:end-2] - 2u[2:end-1] + u[3:end])
        u .= next
    end
    u
end

function crank_nicolson!(u, r, steps)
    m = length(u) - 2
    off = fill(-r / 2, m - 1)
    inner = view(u, 2:m+1)
    for _ in 1:steps
        rhs = (1 - r) * inner + r / 2 * (u[1:m] + u[3:end])
        inner[:] = thomas(off, (1 + r) * ones(m), off, rhs)
    end
    u
end

x = LinRange(0, 1, 21)
Δx = x[2] - x[1]
initial = sinpi.(x)
exact(t) = @. exp(-π^2 * t) * sin(π * x)

for (scheme!, r) in ((explicit!, 0.25), (explicit!, 0.5), (crank_nicolson!, 0.5), (crank_nicolson!, 4.0))
    steps = round(Int, 0.1 / (r * Δx^2))
    u = scheme!(copy(initial), r, steps)
    @printf("%-16s r = %4.2f  %3d steps  error %.3e\n", scheme!, r, steps, maximum(abs, u - exact(0.1)))
end

spike = zeros(9)
spike[5] = 1
println(explicit!(copy(spike), 0.25, 2))
println("unstable: ", extrema(explicit!(spike, 1.0, 10)))
