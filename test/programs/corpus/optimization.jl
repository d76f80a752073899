# Golden-section search, gradient descent with a line search, and Nelder-Mead.
using Printf

function golden_section(f, a, b; tol=1e-7)
    ϕ = (√5 - 1) / 2
    while b - a > tol
        c, d = b - ϕ * (b - a), a + ϕ * (b - a)
        f(c) < f(d) ? (b = d) : (a = c)
    end
    (a + b) / 2
end

function ∇(f, x; h=1e-5)
    map(eachindex(x)) do i
        e = h .* (eachindex(x) .== i)
        (f(x + e) - f(x - e)) / 2h
    end
end

function descend(f, x; iterations::Int=60, callback=nothing)
    for k in 1:iterations
        g = ∇(f, x)
        t = 1.0
        while t > 1e-8 && f(x - t * g) > f(x) - t / 2 * sum(g .^ 2)
            t /= 2
        end
        x -= t * g
        isnothing(callback) || callback(k, x)
    end
    x
end

function nelder_mead(f, start; iterations=120)
    n = length(start)
    simplex = [start .+ 0.5 .* (1:n .== i) for i in 0:n]
    for _ in 1:iterations
        sort!(simplex; by=f)
        best, worst = simplex[1], simplex[end]
        centre = sum(simplex[1:n]) / n
        towards(t) = centre + t * (worst - centre)
        reflected = towards(-1)
        if f(reflected) < f(best)
            simplex[end] = argmin(f, (reflected, towards(-2)))
        elseif f(reflected) < f(simplex[n])
            simplex[end] = reflected
        elseif f(towards(0.5)) < f(worst)
            simplex[end] = towards(0.5)
        else
            simplex = [(p + best) / 2 for p in simplex]
        end
    end
    argmin(f, simplex)
end

bowl((x, y)) = (x - 1)^2 + 4(y + 2)^2 + x * y
banana((x, y)) = (1 - x)^2 + 100(y - x^2)^2

@printf("%.5f\n", golden_section(x -> x * log(x), 0.01, 2))
report(k, x) = k in (1, 2, 5, 20) && @printf("%3d  f(%.4f, %.4f) = %.6f\n", k, x..., bowl(x))
println(round.(descend(bowl, [5.0, 5.0]; callback=report), digits=4))
println(round.(nelder_mead(banana, [-1.2, 1.0]), digits=4))
