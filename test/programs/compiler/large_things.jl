# Long tuples and argument lists, and an array that no machine can hold.
v = collect(1:2000)
t = Tuple(v[1:300])
function every_other(t)
    total = 0
    for i in 1:2:length(t)
        total += t[i]
    end
    total
end
println(+(v...), " ", max(v...), " ", sum(t), " ", every_other(t), " ", t === Tuple(v[1:300]))
try
    zeros(10^15)
catch e
    println(typeof(e))
end
