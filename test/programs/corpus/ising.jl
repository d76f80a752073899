# Metropolis sweeps of the Ising model on a small torus of Int8 spins.
using Random
using Printf
import Statistics

const NEIGHBOURS = ((1, 0), (-1, 0), (0, 1), (0, -1))

@inline function field(spins::Matrix{Int8}, i, j)
    L = size(spins, 1)
    h = 0
    for (di, dj) in NEIGHBOURS
        @inbounds h += spins[mod1(i + di, L), mod1(j + dj, L)]
    end
    return h
end

energy(spins) = -sum(spins[site] * field(spins, Tuple(site)...) for site in CartesianIndices(spins)) ÷ 2

function sweep!(rng::AbstractRNG, spins, accept::NTuple{N,Float64}) where {N}
    flips = 0
    for j in axes(spins, 2), i in axes(spins, 1)
        ΔE = 2spins[i, j] * field(spins, i, j)
        if ΔE <= 0 || rand(rng) < accept[ΔE÷4]
            spins[i, j] *= -1
            flips += 1
        end
    end
    return flips
end

function simulate(T; L=8, sweeps=40, rng=Xoshiro(3))
    spins = ones(Int8, L, L)
    accept = ntuple(k -> exp(-4k / T), 2)
    magnetization = Float64[]
    sizehint!(magnetization, sweeps)
    flips = 0
    for _ in 1:sweeps
        flips += sweep!(rng, spins, accept)
        push!(magnetization, abs(sum(spins)) / L^2)
    end
    return spins, Statistics.mean(magnetization), flips
end

for T in 1.5:0.5:3.5
    spins, m, flips = simulate(T)
    @printf("T = %.1f  |m| = %.4f  E = %4d  flips = %d\n", T, m, energy(spins), flips)
end

spins, = simulate(2.6; L=6)
println(spins[1:2, :], " ", typeof(sum(spins)))
println(join((String(ifelse.(row .> 0, '+', '-')) for row in eachrow(spins)), '\n'))
