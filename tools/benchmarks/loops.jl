# Prints the least seconds of a sum and of an integer loop. tools/bench has the same in Python.
function sum_loop(x)
    s = 0.0
    for i in eachindex(x)
        s += x[i]
    end
    s
end

function collatz_steps(last)
    steps = 0
    for n in 1:last
        while n != 1
            n = n % 2 == 0 ? n ÷ 2 : 3n + 1
            steps += 1
        end
    end
    steps
end

least_seconds(f, argument) = minimum([@elapsed(f(argument)) for round in 1:15])
println(least_seconds(sum_loop, rand(100_000)), " ", least_seconds(collatz_steps, 3000))
