# One-step methods chosen by dispatch, on scalar and vector equations.
using Printf, LinearAlgebra

abstract type Stepper end
struct Euler <: Stepper end
struct Heun <: Stepper end
struct RK4 <: Stepper end

advance(::Euler, f, t, u, h) = u + h * f(t, u)

function advance(::Heun, f, t, u, h)
    k = f(t, u)
    u + h / 2 * (k + f(t + h, u + h * k))
end

function advance(::RK4, f, t, u, h)
    k1 = f(t, u)
    k2 = f(t + h / 2, u + h / 2 * k1)
    k3 = f(t + h / 2, u + h / 2 * k2)
    k4 = f(t + h, u + h * k3)
    u + h / 6 * (k1 + 2k2 + 2k3 + k4)
end

function solve(method::Stepper, f, u0, (t0, t1); steps=100)
    ts = range(t0, t1; length=steps + 1)
    us = [u0]
    for t in ts[1:end-1]
        push!(us, advance(method, f, t, last(us), step(ts)))
    end
    return ts, us
end

decay(t, u) = -2u
for method in (Euler(), Heun(), RK4())
    errors = map((20, 40)) do steps
        _, us = solve(method, decay, 1.0, (0.0, 1.0); steps)
        abs(us[end] - exp(-2))
    end
    @printf("%-6s error %.3e order %.2f\n", nameof(typeof(method)), errors[2], log2(errors[1] / errors[2]))
end

function predator_prey(t, u; α=1.5, β=1.0, γ=3.0, δ=1.0)
    x, y = u
    [α * x - β * x * y, δ * x * y - γ * y]
end

ts, us = solve(RK4(), predator_prey, [1.0, 1.0], (0, 10), steps=400)
prey = first.(us)
peak, at = findmax(prey)
println("peak ", round(peak; digits=5), " at t = ", ts[at])
println(round.(us[end], digits=6), " ", round(norm(us[end] - us[1]), sigdigits=4))
println(Stepper[Euler(), RK4()])
