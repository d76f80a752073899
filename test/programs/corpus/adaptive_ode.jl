# An embedded Runge-Kutta pair with step control, and a shooting method built on it.
using Printf

mutable struct Stats
    accepted::Int
    rejected::Int
    Stats() = new(0, 0)
end

function bogacki_shampine(f, u::NTuple{N,T}, t, tend; tol=1e-6, h=0.1, stats=Stats()) where {N,T}
    k1 = f(t, u)
    while t < tend
        h = min(h, tend - t)
        k2 = f(t + h / 2, u .+ h / 2 .* k1)
        k3 = f(t + 3h / 4, @. u + 3h / 4 * k2)
        next = @. u + h * (2k1 + 3k2 + 4k3) / 9
        k4 = f(t + h, next)
        err = maximum(abs, @. h * (-5k1 / 72 + k2 / 12 + k3 / 9 - k4 / 8))
        if err <= tol
            t, u, k1 = t + h, next, k4
            stats.accepted += 1
        else
            stats.rejected += 1
        end
        h *= err < tol / 16 ? 2 : err > tol ? 0.5 : 1
    end
    return u
end

van_der_pol(μ) = (t, (x, v)) -> (v, μ * (1 - x^2) * v - x)

for μ in (0, 1, 5)
    stats = Stats()
    x, v = bogacki_shampine(van_der_pol(μ), (2.0, 0.0), 0.0, 5.0; tol=1e-5, stats)
    @printf("μ = %d: x = %8.5f, v = %8.5f  %s\n", μ, x, v, stats)
end

# y'' = 1.5y², with y(0) = 4 and y(1) = 1, has the slope -8 at the start.
miss(slope) = first(bogacki_shampine((_, u) -> (u[2], 1.5u[1]^2), (4.0, slope), 0, 1)) - 1
slopes = [-10.0, -9.0]
while abs(miss(slopes[end])) > 1e-8
    a, b = slopes[end-1:end]
    push!(slopes, b - miss(b) * (b - a) / (miss(b) - miss(a)))
end
println(round.(slopes; digits=3))
