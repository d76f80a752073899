describe(r) = println(r, " ", length(r), " ", collect(r))

foreach(describe, Any[5:1, 10:-3:0, 1:2:0, 0x01:0x02:0x08, typemax(Int)-4:2:typemax(Int), 'a':2:'g', 1//2:3, 1:2.5])
foreach(describe, Any[0:0.1:0.7, 1:-0.3:0, 0:π/4:π, 0.0f0:0.1f0:0.4f0, range(0, 1, 7), range(-0.37, sqrt(2), 5)])
foreach(describe, Any[range(1; step=0.1, length=4), range(stop=5, length=3), range(2, 2, 3), LinRange(0, 1, 4)])
describe(logrange(1, 1024, 11))

r = 0:0.1:0.4
foreach(describe, Any[2r, 2 .* r, r ./ 3, r .+ 0.3, 1 .- r, r + r, -r, reverse(r), r[2:end], r[end:-2:1]])
foreach(describe, Any[3 * (1:3), (1:3) .+ 1, (1:3) / 2, (1:3) - (1:3), (1:2:9)[2:3], intersect(1:2:20, 1:3:20)])
println((sum(1:100), sum(10:-3:0), sum(0:0.1:1), extrema(9:-2:0), 0.3 in r, 4 in 1:2:9, 'c' in 'a':'e', 1:3 == 1:1:3))
println([1:2, 1:2:5], diff(r))

function weighted(first, step, last)
    total = 0
    for i in first:step:last
        total = 3total + i
    end
    total
end
println([weighted(2, step, last) for step in (-3, -1, 1, 4), last in (-7, 2, 11)])

for f in (() -> 1:0:3, () -> range(0, 1, 1), () -> (1:3)[4], () -> (1:3) + (1:4), () -> minimum(1:0))
    try
        f()
    catch e
        println(sprint(showerror, e))
    end
end
