# An SIR epidemic written as a script: globals, top-level loops and a text plot.
using Printf

population = 10_000
β, γ = 0.35, 0.1
dt = 0.25
days = 120

S = population - 5
I = 5
R = 0
history = zeros(3, 0)
peak_day = peak = 0

for day in 1:days
    global S, I, R, history
    for _ in 1:round(Int, 1 / dt)
        infections = β * S * I / population * dt
        recoveries = γ * I * dt
        S -= infections
        I += infections - recoveries
        R += recoveries
    end
    history = [history [S, I, R]]
    if I > peak
        global peak, peak_day = I, day
    end
end

println(size(history), " ", typeof(S), " ", S + I + R ≈ population)
@printf "peak of %d on day %d; %.1f%% were infected\n" round(peak) peak_day 100R / population

for day = 10:10:days
    widths = round.(Int, history[:, day] ./ population .* 50)
    println(lpad(day, 4), " |", join(repeat.(['.', '#', 'o'], widths)))
end

# The share that is ever infected solves z = 1 - exp(-R₀ z).
R₀ = β / γ
z = 0.5
rounds = 0
while abs(z - (1 - exp(-R₀ * z))) > 1e-9
    global z = 1 - exp(-R₀ * z)
    global rounds += 1
end
println("final size $(round(z, digits=5)) after $rounds rounds")

let infected = history[2, :]
    above = findall(infected .> 1000)
    println("over 1000 from day $(first(above)) to day $(last(above)): ", above == above[1]:above[end])
end
