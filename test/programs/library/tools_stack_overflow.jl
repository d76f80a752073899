endless(x) = endless(x + 1) ÷ 2

for attempt in 1:2
    try
        endless(attempt)
    catch e
        println(typeof(e))
    end
end
endless(0)
