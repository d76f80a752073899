# Composite rules, Romberg's table and adaptive Simpson.
using Printf

function trapezoid(f, a, b, n)
    h = (b - a) / n
    h * ((f(a) + f(b)) / 2 + sum(f(a + i * h) for i in 1:n-1; init=0.0))
end

function simpson(f, a, b, n)
    iseven(n) || error("n must be even")
    x = range(a, b, length=n + 1)
    y = f.(x)
    step(x) / 3 * (y[1] + 4sum(y[2:2:end-1]) + 2sum(y[3:2:end-2]) + y[end])
end

function romberg(f, a, b, levels)
    R = zeros(levels, levels)
    for i in 1:levels
        R[i, 1] = trapezoid(f, a, b, 2^(i - 1))
        for j in 2:i
            R[i, j] = R[i, j-1] + (R[i, j-1] - R[i-1, j-1]) / (4^(j - 1) - 1)
        end
    end
    R
end

function adaptive(f, a, b, tol)
    calls = 0
    g(x) = (calls += 1; f(x))
    panel(a, b) = (b - a) / 6 * (g(a) + 4g((a + b) / 2) + g(b))
    function refine(a, b, whole, tol)
        m = (a + b) / 2
        left, right = panel(a, m), panel(m, b)
        abs(left + right - whole) <= 15tol && return left + right
        refine(a, m, left, tol / 2) + refine(m, b, right, tol / 2)
    end
    value = refine(a, b, panel(a, b), tol)
    return value, calls
end

println("   n   trapezoid     simpson")
for n in 2 .^ (1:6)
    @printf "%4d  %.4e  %.4e\n" n abs(trapezoid(sin, 0, π, n) - 2) abs(simpson(sin, 0, π, n) - 2)
end

table = romberg(x -> 4 / (1 + x^2), 0.0, 1.0, 5)
for i in axes(table, 1)
    println(join((@sprintf("%.8f", v) for v in table[i, 1:i]), "  "))
end

area, calls = adaptive(sqrt, 0.0, 1.0, 1e-8)
println("area ", round(area, digits=7), " after ", calls, " evaluations")
