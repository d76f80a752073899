# All shortest paths twice: by Floyd-Warshall, and as a matrix power in the min-plus semiring.
struct Tropical <: Number
    cost::Float64
end
Base.:+(a::Tropical, b::Tropical) = Tropical(min(a.cost, b.cost))
Base.:*(a::Tropical, b::Tropical) = Tropical(a.cost + b.cost)
Base.zero(::Type{Tropical}) = Tropical(Inf)
Base.one(::Type{Tropical}) = Tropical(0)
Base.zero(::Tropical) = zero(Tropical)

function floyd_warshall(weights)
    d = copy(weights)
    n = size(d, 1)
    via = [isfinite(d[i, j]) ? j : 0 for i = 1:n, j = 1:n]
    for k = 1:n, j = 1:n, i = 1:n
        if d[i, k] + d[k, j] < d[i, j]
            d[i, j] = d[i, k] + d[k, j]
            via[i, j] = via[i, k]
        end
    end
    any(d[i, i] < 0 for i = 1:n) && error("negative cycle")
    return d, via
end

function path(via, from, to)
    via[from, to] == 0 && return nothing
    stops = [from]
    while from != to
        from = via[from, to]
        push!(stops, from)
    end
    stops
end

∞ = Inf
W = [0 3 8 ∞ -4 ∞;
     ∞ 0 ∞ 1 7 ∞;
     ∞ 4 0 ∞ ∞ ∞;
     2 ∞ -5 0 ∞ ∞;
     ∞ ∞ ∞ 6 0 ∞;
     1.5 ∞ ∞ ∞ ∞ 0]

d, via = floyd_warshall(W)
display(d)
println(path(via, 1, 2), " ", path(via, 1, 6), " ", path(via, 6, 6))
println(getfield.(Tropical.(W)^5, :cost) == d)
println("eccentricities ", maximum(d[1:5, 1:5], dims=2)', ", reachable pairs ", count(isfinite, d))
println(sum(Tropical.([3, 1, 2])), " ", prod(Tropical.([3, 1, 2])), " ", sum(Tropical[]))

W[2, 1] = -3.5
floyd_warshall(W)
