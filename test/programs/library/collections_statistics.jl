# Statistics, and atomics and locks on one thread.
using Statistics

report(x) = println(repr(x))

scrambled(n) = [k * k * 7919 % 10007 - 5000 for k in 1:n]

report(mean([1, 2, 4]))
report(mean(1:4))
report(mean(abs2, [1, 2]))
report(mean(x / 3 for x in 1:5))
report(mean((1, 2)))
report(mean(Float32[1, 2]))
report(mean(Float64[]))
report(mean([true, false]))
report(mean([[1, 2], [3, 4]]))
report(mean([typemax(Int), typemax(Int)]))
report(mean([1 2; 3 5]; dims=1))

report(var([1, 2, 4]))
report(var([1.5, 2.25]; corrected=false))
report(std([1, 2, 4]))
report(var(x / 3 for x in 1:5))
report(var([1.0]))
report(var(Float64[]))
report(varm([1, 2], 1))
report(std([1, 2]; mean=1))
report(var(1:10))
report(std(Float32[1, 2]))
report(var([1 2; 3 5; 5 5]; dims=1))
report(std([1 2; 3 5]; dims=2))
report(var([1 + im, 2]))

report(median([3, 1, 2]))
report(median([1, 2, 3, 4]))
report(median(Float32[1, 2]))
report(median([NaN, 1]))
report(median(1:4))
report(median([1 2; 3 5]; dims=1))
report(median(x for x in 1:3))
report(middle(1, 2))

report(quantile([1, 2, 3, 7], 0.3))
report(quantile([0.1, 0.7, 0.2, 1.9], [0.05, 0.5, 0.975]))
report(quantile(1:10, 0.25))
report(quantile([1, 2, 3], (0, 0.5)))
report(quantile([1.5], 0.5))
report(quantile(scrambled(101) ./ 7, 0:0.1:1))

report(cov([1, 2, 4]))
report(cor([1, 2], [2, 4]))
report(cov([1 2; 3 5; 5 2]))
report(round.(cor([1 2; 3 5; 5 3]); digits=12))
report(cov([1 2 3; 2 4 9]; dims=2))

function atomics()
    a = Threads.Atomic{Int}(1)
    report(Threads.atomic_add!(a, 2))
    report(Threads.atomic_max!(a, 9))
    report(Threads.atomic_cas!(a, 9, 4))
    report(a[])
    report(Threads.threadid())
end
atomics()

function locking()
    l = ReentrantLock()
    report(lock(() -> islocked(l), l))
    report(islocked(l))
    report(trylock(l))
    report(unlock(l))
end
locking()

report(mean([1.0 2; 3 4]; dims=2))
report(mean(sqrt, [1, 4]))
report(std([1.0, 2, 4]; corrected=false))
report(median([1.0, 2.0]))
report(quantile([1.0, 2, 3, 4], [0.25, 0.75]))
report(var([[1.0, 2], [3.0, 5]]))
report(mean([1 2; 3 4]))
report(mean([1, 2] .> 1))
report(median(Any[1, 2.5]))
report(std(1:5))
report(mean(0:0.1:1))
report(var(0:0.1:1))
report(median(0:0.1:1))
report(mean(1.0im * [1, 2]))

show_error(f) = try
    println("no error: ", f())
catch e
    println(first(split(sprint(showerror, e), '\n')))
end
show_error(() -> median(Int[]))
show_error(() -> quantile([1], 1.5))
show_error(() -> cor([1, 2], [1, 2, 3]))
show_error(() -> unlock(ReentrantLock()))
