function triangle(n)
    total = 0
    for i in 1:n
        total += i
    end
    total
end

seconds = @elapsed for i in 1:1000
    global last_index = i
end
println(typeof(seconds), " ", 0 < seconds < 60, " ", last_index)

outcome = @timed kept = triangle(100)
println(outcome.value, " ", kept, " ", typeof(outcome.time), " ", typeof(outcome.bytes), " ", outcome.gctime >= 0)

make(n) = zeros(n)
make(10^6)
println(8_000_000 <= @allocated(make(10^6)) < 8_100_000, " ", 1 <= @allocations(make(1000)) < 50)

function leaves_early(x)
    @elapsed begin
        x > 0 && return :early
    end
    :late
end
println(leaves_early(1), " ", leaves_early(0))
outer = @elapsed inner = @elapsed triangle(10)
println(outer >= inner)

println(GC.gc(), " ", GC.enable(false), " ", GC.enable(true), " ", GC.@preserve kept kept + 1)
