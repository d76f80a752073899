# Lagrange, Newton and piecewise linear interpolation of Runge's function.
using Printf

runge(x) = 1 / (1 + 25x^2)

function lagrange(xs, ys)
    basis(j, x) = prod((x - xs[m]) / (xs[j] - xs[m]) for m in eachindex(xs) if m != j)
    x -> sum(y * basis(j, x) for (j, y) in enumerate(ys))
end

function divided_differences(xs, ys)
    c = float.(ys)
    for level in 1:length(xs)-1
        c[level+1:end] = diff(c[level:end]) ./ (xs[level+1:end] .- xs[1:end-level])
    end
    c
end

function newton_form(xs, ys)
    c = divided_differences(xs, ys)
    return function (x)
        value = c[end]
        for k in length(c)-1:-1:1
            value = value * (x - xs[k]) + c[k]
        end
        value
    end
end

struct Piecewise{X<:AbstractVector,Y<:AbstractVector}
    xs::X
    ys::Y
end

function (p::Piecewise)(x)
    i = clamp(searchsortedlast(p.xs, x), 1, length(p.xs) - 1)
    t = (x - p.xs[i]) / (p.xs[i+1] - p.xs[i])
    (1 - t) * p.ys[i] + t * p.ys[i+1]
end

even_nodes(n) = range(-1, stop=1, length=n)
chebyshev_nodes(n) = [-cos((2k - 1)π / 2n) for k in 1:n]

println(divided_differences(0:4, (0:4) .^ 3))
println(even_nodes(5), " ", Piecewise(1:3, [2, 4, 0]), " ", Piecewise(1:3, [2, 4, 0])(2.25))
probes = -1:0.05:1
for nodes in (even_nodes, chebyshev_nodes), n in (5, 11)
    xs = nodes(n)
    @printf("%-16s%3d", string(nodes), n)
    for build in (lagrange, newton_form, Piecewise)
        fit = build(xs, runge.(xs))
        @printf("%10.5f", maximum(abs.(fit.(probes) .- runge.(probes))))
    end
    println()
end
