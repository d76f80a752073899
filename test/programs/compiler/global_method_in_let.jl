# A global method keeps the variables of the `let` that defines it.
let count = 0, known = Dict{Int,Int}()
    global next_id() = (count += 1)
    global function fib(n)
        get!(() -> n < 2 ? n : fib(n - 1) + fib(n - 2), known, n)
    end
    count = 10
end
println(next_id(), " ", next_id(), " ", fib(80))
