# A discrete-event simulation of a post office with several counters.
using Random, Printf, Statistics

abstract type Event end
struct Arrival <: Event
    time::Float64
end
struct Departure <: Event
    time::Float64
    counter::Int
end

mutable struct Office{R<:AbstractRNG}
    rng::R
    agenda::Vector{Event}
    waiting::Vector{Float64}
    busy::BitVector
    delays::Vector{Float64}
end
Office(counters; seed=1) = Office(Xoshiro(seed), Event[Arrival(0)], Float64[], falses(counters), Float64[])

exponential(rng, mean) = -mean * log(1 - rand(rng))

function book!(office, event::Event)
    at = findfirst(e -> e.time > event.time, office.agenda)
    insert!(office.agenda, isnothing(at) ? length(office.agenda) + 1 : at, event)
end

function serve!(office, now)
    counter = findfirst(!, office.busy)
    (counter === nothing || isempty(office.waiting)) && return
    office.busy[counter] = true
    push!(office.delays, now - popfirst!(office.waiting))
    book!(office, Departure(now + exponential(office.rng, 1.7), counter))
end

function handle!(office, event::Arrival)
    push!(office.waiting, event.time)
    book!(office, Arrival(event.time + exponential(office.rng, 1.0)))
end
handle!(office, event::Departure) = office.busy[event.counter] = false

function run!(office; until)
    longest = 0
    while (event = popfirst!(office.agenda)).time < until
        handle!(office, event)
        serve!(office, event.time)
        longest = max(longest, length(office.waiting))
    end
    longest
end

println("counters served   mean    p90 longest at once")
for counters in 1:4
    office = Office(counters, seed=40 + counters)
    longest = run!(office, until=480)
    delays = office.delays
    @printf("%8d %6d %6.2f %6.2f %7d %6.1f%%\n", counters, length(delays), mean(delays), quantile(delays, 0.9),
            longest, 100mean(iszero, delays))
end
try
    run!(Office(1))
catch e
    println(e)
end
