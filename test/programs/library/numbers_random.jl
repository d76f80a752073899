# Each line ends with a further draw, which shows that the generator was left in Julia's state.
using Random

function seeded(f, args...)
    Random.seed!(7)
    println(f(args...), " ", rand())
end

for T in (Float64, Float32, Float16, Bool, Int8, UInt32, Int, ComplexF64)
    seeded(rand, T)
    for n in (3, 17, 1203)
        seeded(() -> rand(T, n)[[1, 2, end - 1, end]])
    end
end
for source in Any[1:6, Int32(-5):Int32(5), typemin(Int):typemax(Int), 0:0.1:1, 'a':'z', [:a, :b, :c], (-1, 1), (1, 2, 3, 4)]
    seeded(rand, source, 6)
end
seeded(rand, 3, 3)
seeded(rand!, view(zeros(12), 2:10))
for f in (randn, randexp)
    seeded(f, 3)
    seeded(f, 2, 4)
    seeded(f, Float32, 2)
    seeded(() -> round(sum(f(50_000)); digits=6))
end
for f in (randperm, randcycle, n -> shuffle(1:n), bitrand, randstring, n -> randsubseq(1:10n, 0.1))
    seeded(f, 9)
end

generator = Xoshiro(2^40)
twin = copy(generator)
println((rand(generator), rand(twin), generator == twin, rand(Xoshiro(-1), 1:100)))
