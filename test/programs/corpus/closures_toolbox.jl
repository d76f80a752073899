# Functions that make functions: counters, memoization, composition and fixed points.
function make_counter(start=0; step=1)
    value = start
    next!() = value += step
    reset!() = (value = start; nothing)
    return (; next!, reset!, peek=() -> value)
end

function memoize(f)
    cache = Dict{Any,Any}()
    (args...) -> haskey(cache, args) ? cache[args] : (cache[args] = f(args...))
end

function running_mean()
    n, total = 0, 0
    x -> begin
        n += 1
        total += x
        total / n
    end
end

function fixed_point(f, x; close=(a, b) -> abs(a - b) < 1e-12)
    while true
        next = f(x)
        close(x, next) && return next
        x = next
    end
end

damped(f) = x -> (x + f(x)) / 2
repeated(f, n) = n == 0 ? identity : f ∘ repeated(f, n - 1)
curry(f, x) = (rest...; options...) -> f(x, rest...; options...)

a, b = make_counter(), make_counter(100, step=-0.5)
a.next!(); a.next!(); b.next!()
println(a.peek(), " ", b.peek())
b.reset!()
println(b.peek(), " ", b.reset!())

calls = Ref(0)
const paths = memoize() do m, n
    calls[] += 1
    m == 0 || n == 0 ? 1 : paths(m - 1, n) + paths(m, n - 1)
end
println(paths(16, 16), " in ", calls[], " calls")

println(map(running_mean(), [4, 8, 1.5, 2]))
println(fixed_point(damped(y -> 2 / y), 1), " ", fixed_point(n -> sum(digits(n)), 987654321, close=(==)))
println(repeated(x -> 2x + 1, 10)(0), " ", (sqrt ∘ abs ∘ -)(3, 19), " ", 1:4 .|> (x -> x^2) |> sum)
println(curry(round, 3.14159)(digits=2), " ", curry(max, 3)(1, 7))

adders = [x -> x + k for k in 1:3]
late = let shared = 0, fs = []
    while shared < 3
        shared += 1
        own = shared
        push!(fs, () -> (own, shared))
    end
    fs
end
println([add(10) for add in adders], " ", [f() for f in late])
