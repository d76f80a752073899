# Top-level loops move into compiled code while they run, inside `try` and `const` too.
let total = 0, v = collect(1:30_000)
    try
        try
            for i in 1:30_001
                total += v[i]
            end
        finally
            total += 1
        end
    catch e
        println(typeof(e), " ", total)
    end
    try
        k = 0
        while k < 30_000
            total -= (k += 1)
        end
    catch
        println("not reached")
    end
    println(total)
end
const SQUARES = let s = 0
    for i in 1:30_000
        s += i^2
    end
    s
end
println(SQUARES)
try
    for i in 1:30_000
        global last_seen = i
    end
catch
end
try
    error("handlers are in order")
catch e
    println(e.msg, " ", last_seen)
end
