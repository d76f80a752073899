# Prints the least seconds that one sum of ARGS[1] doubles takes. sum.c is the same in C.
@noinline function sum_loop(x)
    s = zero(eltype(x))
    for i in eachindex(x)
        s += x[i]
    end
    s
end

function least_seconds(x, calls)
    least, expected = Inf, Float64(length(x))
    for batch in 1:100
        start = time_ns()
        for call in 1:calls
            sum_loop(x) == expected || error("wrong sum")
        end
        least = min(least, (time_ns() - start) / calls / 1e9)
    end
    least
end

n = parse(Int, ARGS[1])
println(least_seconds(ones(n), 1 + 4_000_000 ÷ n))
