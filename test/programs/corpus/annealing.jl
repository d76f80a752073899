# A travelling salesman's tour: nearest neighbour, simulated annealing, and the exact answer by subsets.
using Random, Printf

tour_length(D, tour) = sum(D[a, b] for (a, b) in zip(tour, [tour[2:end]; tour[1]]))

function nearest_neighbour(D)
    tour, left = [1], BitSet(2:size(D, 1))
    while !isempty(left)
        push!(tour, pop!(left, argmin(city -> D[last(tour), city], collect(left))))
    end
    tour
end

function anneal(rng, D; temperatures=(0.5 * 0.99^k for k in 0:599))
    tour = randperm(rng, size(D, 1))
    cost = tour_length(D, tour)
    for T in temperatures
        i, j = minmax(rand(rng, eachindex(tour)), rand(rng, eachindex(tour)))
        trial = reverse(tour, i, j)
        change = tour_length(D, trial) - cost
        if rand(rng) < exp(-change / T)
            tour, cost = trial, cost + change
        end
    end
    circshift(tour, 1 - findfirst(isone, tour))
end

function held_karp(D)
    n = size(D, 1)
    best = fill(Inf, 1 << n, n)
    best[1, 1] = 0
    for visited in 1:2:(1<<n)-1, here in 1:n
        isfinite(best[visited, here]) || continue
        for there in 2:n
            bit = 1 << (there - 1)
            visited & bit == 0 || continue
            best[visited|bit, there] = min(best[visited|bit, there], best[visited, here] + D[here, there])
        end
    end
    minimum(best[end-1, :] + D[:, 1])
end

rng = Xoshiro(5)
cities = complex.(rand(rng, 9), rand(rng, 9))
D = abs.(cities .- transpose(cities))
for (name, tour) in (:greedy => nearest_neighbour(D), :annealed => anneal(rng, D))
    @printf("%-9s %.5f %s\n", name, tour_length(D, tour), tour)
end
@printf("%-9s %.5f\n", "exact", held_karp(D))
