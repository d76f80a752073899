# A weather chain: its stationary law, a simulated run, and Viterbi decoding.
using LinearAlgebra, Random

@enum Weather sunny = 1 cloudy rainy

const P = [0.7 0.2 0.1
           0.3 0.4 0.3
           0.2 0.3 0.5]
const UMBRELLA = (0.05, 0.3, 0.9)

function stationary(P)
    n = size(P, 1)
    [(P' - I)[1:n-1, :]; ones(1, n)] \ [zeros(n - 1); 1]
end

next_day(rng, today::Weather) = Weather(searchsortedfirst(cumsum(P[Int(today), :]), rand(rng)))

function viterbi(seen)
    likelihood(carried) = [carried ? p : 1 - p for p in UMBRELLA]
    score = log.(likelihood(first(seen)) / 3)
    pointers = Vector{Int}[]
    for carried in Iterators.drop(seen, 1)
        best, from = findmax(score .+ log.(P); dims=1)
        push!(pointers, [index[1] for index in vec(from)])
        score = vec(best) + log.(likelihood(carried))
    end
    states = [argmax(score)]
    for back in reverse(pointers)
        pushfirst!(states, back[states[1]])
    end
    Weather.(states)
end

law = stationary(P)
println(round.(law, digits=5), " ", (P^50)[1, :] ≈ law, " ", law' * P ≈ law')

rng = Xoshiro(12)
days = accumulate((today, _) -> next_day(rng, today), 1:2000; init=sunny)
for kind in instances(Weather)
    println(rpad(kind, 7), count(==(kind), days) / length(days))
end
println(days[1:4])
println(join(viterbi(Bool[0, 0, 1, 1, 0, 1, 0, 0]), ' '))
