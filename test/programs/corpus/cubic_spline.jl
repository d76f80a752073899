# Natural cubic splines from a tridiagonal system, and Gauss-Legendre rules from a symmetric one.
using LinearAlgebra, Printf

struct Spline{T}
    knots::Vector{T}
    pieces::Vector{NTuple{4,T}}
end

function Spline(x::AbstractVector, y::AbstractVector)
    length(x) == length(y) || throw(DimensionMismatch("$(length(x)) knots, $(length(y)) values"))
    h = diff(x)
    slopes = diff(y) ./ h
    system = Tridiagonal(h[2:end-1], 2(h[1:end-1] + h[2:end]), h[2:end-1])
    M = [0; system \ 6diff(slopes); 0]
    pieces = map(eachindex(h)) do i
        y[i], slopes[i] - h[i] * (2M[i] + M[i+1]) / 6, M[i] / 2, (M[i+1] - M[i]) / 6h[i]
    end
    Spline{Float64}(x, pieces)
end

function (s::Spline)(t)
    i = min(searchsortedlast(s.knots, t), length(s.pieces))
    evalpoly(t - s.knots[i], s.pieces[i])
end

function gauss_legendre(n)
    nodes, vectors = eigen(SymTridiagonal(zeros(n), [k / sqrt(4k^2 - 1) for k in 1:n-1]))
    nodes, 2vectors[1, :] .^ 2
end

function integrate(f, a, b; points=5)
    nodes, weights = gauss_legendre(points)
    (b - a) / 2 * (weights ⋅ f.((a + b) / 2 .+ (b - a) / 2 * nodes))
end

for n in (5, 9, 17)
    x = range(0, π; length=n)
    s = Spline(x, sin.(x))
    worst = maximum(t -> abs(s(t) - sin(t)), 0:0.01:π)
    @printf("%2d knots: error %.3e, area %.6f\n", n, worst, sum(integrate.(Ref(s), x[1:end-1], x[2:end]; points=2)))
end
println(round.(last(gauss_legendre(4)); digits=8))
Spline(1:3, [1.0, 2.0])
