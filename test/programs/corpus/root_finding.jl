# Bisection, Newton and secant iterations on the same polynomials.
using Printf

"""
    bisect(f, a, b; tol)

Halve the bracket `[a, b]` until it is narrower than `tol`.
"""
function bisect(f, a, b; tol=1e-10)
    fa = f(a)
    sign(fa) == sign(f(b)) && throw(ArgumentError("no sign change on [$a, $b]"))
    steps = 0
    while b - a > tol
        m = (a + b) / 2
        fm = f(m)
        if sign(fm) == sign(fa)
            a, fa = m, fm
        else
            b = m
        end
        steps += 1
    end
    return (root=(a + b) / 2, steps=steps)
end

function newton(f, f′, x; tol=1e-12, maxiter=50)
    for steps in 1:maxiter
        δ = f(x) / f′(x)
        x -= δ
        abs(δ) < tol && return (; root=x, steps)
    end
    error("Newton did not converge in $maxiter steps")
end

function secant(f, x₀, x₁; tol=1e-12)
    steps = 0
    while abs(x₁ - x₀) > tol
        x₀, x₁ = x₁, x₁ - f(x₁) * (x₁ - x₀) / (f(x₁) - f(x₀))
        steps += 1
    end
    (root=x₁, steps)
end

p(x) = x^3 - 2x - 5
dp(x) = 3x^2 - 2

for (name, result) in ["bisection" => bisect(p, 2, 3), "newton" => newton(p, dp, 2.0), "secant" => secant(p, 2.0, 3.0)]
    @printf("%-10s %.12f %3d\n", name, result.root, result.steps)
end
println(newton(x -> x^2 - 2, x -> 2x, 1))
println(newton(x -> x^2 - 2, x -> 2x, 1f0; tol=1f-6))

for attempt in (() -> bisect(p, 0, 1), () -> newton(x -> x^2 + 1, x -> 2x, 0.5, maxiter=20))
    try
        attempt()
    catch err
        println(typeof(err), ": ", err.msg)
    end
end
