# Seeded Monte Carlo estimates with their standard errors.
using Random, Statistics, Printf

function estimate(f, rng, n)
    samples = [f(rng) for _ in 1:n]
    mean(samples), std(samples) / sqrt(n)
end

in_ball(d) = rng -> 2.0^d * (sum(abs2, rand(rng, d)) <= 1)

function shared_birthday(rng; people=23)
    seen = Set{Int}()
    for _ in 1:people
        day = rand(rng, 1:365)
        day in seen && return true
        push!(seen, day)
    end
    return false
end

function draws_to_exceed_one(rng)
    total, draws = 0.0, 0
    while total <= 1
        total += rand(rng)
        draws += 1
    end
    draws
end

antithetic(f) = function (rng)
    u = rand(rng)
    (f(u) + f(1 - u)) / 2
end

experiments = [
    ("disc", in_ball(2), π),
    ("ball", in_ball(3), 4π / 3),
    ("birthday", shared_birthday, 0.5073),
    ("e", draws_to_exceed_one, ℯ),
    ("plain", rng -> exp(rand(rng)), ℯ - 1),
    ("antithetic", antithetic(exp), ℯ - 1),
]

rng = Xoshiro(7)
for (name, experiment, truth) in experiments
    μ, σ = estimate(experiment, rng, 1000)
    @printf("%-11s %.4f ± %.4f  %s\n", name, μ, σ, abs(μ - truth) < 3σ ? "ok" : "off")
end

Random.seed!(11)
u = rand(1000)
bins = zeros(Int, 5)
for x in u
    bins[ceil(Int, 5x)] += 1
end
println(bins, " ", median(u), " ", round(var(u), digits=6))
