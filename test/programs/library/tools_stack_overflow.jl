endless(x) = x < 0 ? error("wrapped around") : x == typemax(Int) ? x : endless(x + 1) ÷ 2

for attempt in 1:2
    try
        println(endless(attempt))
    catch e
        println(typeof(e))
    end
end
println(endless(0))
