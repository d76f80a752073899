# Sorting, searching, finding and replacing.
using Statistics

report(x) = println(repr(x))

struct Cell
    row::Int
    column::Int
end

scrambled(n) = [k * k * 7919 % 10007 - 5000 for k in 1:n]

checksum(v) = sum(i * x for (i, x) in enumerate(v))

report(sort([3, 1, 2]))
report(sort([3, 1, 2]; rev=true))
report(sort([-3, 1, 2]; by=abs))
report(sort([1, 3, 2]; lt=(>)))
report(sort(["b", "A", "a"]))
report(sort([2.0, NaN, -0.0, 0.0, -Inf]))
report(sort(Int[]))
report(sort(Any[2, 1.5]))
report(sort(1:3; rev=true))
report(sort(3:-1:1))

report(sort([(2, 'a'), (1, 'b'), (2, 'c')]; by=first, rev=true))
report(sort([[2], [1, 5], [1]]))
report(sort([:b, :a]))
report(sort(['b', 'a']))
report(sort([3, 1]; alg=InsertionSort))
report(sort([true, false]))
report(sort!(view([3, 2, 1], 1:2)))

report(sort([3 1; 2 4]; dims=1))
report(sort([3 1; 2 4]; dims=2))
report(sortslices([3 1; 2 4]; dims=1))
report(sortperm([3 1; 2 4]; dims=1))
report(sortperm([3, 1, 2, 1]))
report(sortperm([3, 1, 2, 1]; rev=true))
report(sortperm(["b", "a"]))
report(sortperm!([0, 0], [2, 1]))

report([checksum(sort(scrambled(n))) for n in (17, 100, 399, 400, 20000)])
report([checksum(sort(scrambled(n); rev=true, by=x -> x % 7)) for n in (17, 1000)])

report([checksum(sortperm(scrambled(n) .% 10; rev)) for n in (50, 1000), rev in (false, true)])
report(checksum(sortperm(scrambled(1000) ./ 7)))

function special_floats()
    v = sort([scrambled(500) ./ 3; NaN; -0.0; 0.0; -Inf; Inf; -NaN])
    report(issorted(v))
    report(v[1:2])
    report(v[end-3:end])
    report(issorted(sort(v; rev=true); rev=true))
    report(issorted(sort(Float32.(v))))
    report(sort([typemax(Int); scrambled(500); typemin(Int)])[[1, end]])
end
special_floats()

report(partialsort([3, 1, 2], 2))
report(partialsort([3, 1, 2], 1:2; rev=true))
report(partialsortperm([3, 1, 2], 1:2))
report(issorted([1, 1, 2]))
report(issorted([2, 1]))
report(issorted(Int[]))
report(issorted((3, 2); rev=true))

function sorted_searches()
    v = [1, 2, 2, 4]
    report(searchsortedfirst(v, 2))
    report(searchsortedlast(v, 2))
    report(searchsorted(v, 2))
    report(searchsorted(v, 3))
    report(searchsortedfirst(v, 9))
    report(searchsortedlast(v, 0.5))
    report(insorted(4, v))
    report(searchsortedfirst([4, 2], 3; rev=true))
    report(searchsortedlast(0:0.25:1, 0.6))
end
sorted_searches()

report(findall(isodd, [1, 2, 3]))
report(findall([true, false, true]))
report(findall([1, 5] .> 2))
report(findall(>(2), [1 3; 4 2]))
report(findall(isodd, (1, 2)))
report(findall(==(2), Dict(:a => 2)))
report(findall(isodd, Int[]))

report(findfirst(iseven, [1, 2, 4]))
report(findfirst(iseven, [1]))
report(findlast(iseven, [2, 4, 5]))
report(findnext(iseven, [2, 3, 4], 2))
report(findprev(iseven, [2, 3, 4], 2))
report(findfirst([false, true]))
report(findfirst(>(2), [1 3; 2 2]))
report(findlast(>(1), [1 3; 2 0]))
report(findnext(iseven, [2], 2))
report(indexin([1, 5], [2, 1, 1]))

report(unique([1, 2, 1]))
report(unique(abs, [1, -1, 2]))
report(unique!([3, 3, 1]))
report(unique("aab"))
report(unique([1 1; 2 2]))
report(unique([1 1; 1 1]; dims=1))
report(unique([NaN, NaN, 0.0, -0.0]))
report(unique(x % 2 for x in 1:5))
report(unique(Any[1, 1.0]))

report(replace([1, 2, 1], 1 => 0))
report(replace([1, 2], 1 => 2.5))
report(replace([1, 2], 1 => nothing))
report(replace([1, 1, 1], 1 => 0; count=2))
report(replace(x -> 2x, [1, 2]))
report(replace!([NaN, 1.0], NaN => 0))
report(replace((1, 2), 2 => 3))
report(replace(Set([1]), 1 => 2))

report(2 in [1, 2])
report(NaN in [NaN])
report(3 ∉ [1])
report([1] ∋ 1)
report((1, 2) in [(1, 2)])
report(1 in 1)
report([1, 2] < [1, 3])
report(cmp([1], [1, 0]))
report(isequal([NaN], [NaN]))
report(hash([1, 2]) == hash(1:2))
report(hash((1, 2.0)) == hash((1.0, 2)))

report([partialsort(scrambled(1000) .% m, k; rev) for m in (1, 3, 10^6), k in (1, 400, 1000), rev in (false, true)])
report(partialsort(collect(1:5000), 17))
report(median(scrambled(1000) ./ 3))
report(checksum(sort(scrambled(1000); by=abs)))

report(all(sort(v; rev) == sort(v; rev, lt=(a, b) -> a < b) for n in (17, 33, 64, 1000, 5000), rev in (false, true) for v in (scrambled(n) ./ 7, [1e300; 1 .+ scrambled(n) .* eps()], scrambled(n) .* 2^49 .+ (1:n), scrambled(n) .% Int8, fill(0x01, n))))

report(sort(["b", "aa"]; by=length, rev=true))
report(sort([Cell(2, 1), Cell(1, 2)]; by=c -> c.row))
report(sort([1 // 2, 1 // 3]))
report(sort([2im, 1 + 0im]; by=abs))
report(sort(0.0:0.5:1))
report(sort([2, 1]; lt=(a, b) -> a > b))
report(sortperm([1.0, -2.0]; by=abs, rev=true))
report(sort(1:3))
report(reverse(sort([1, 2])))

report(findall(!iszero, [0 1; 1 0]))
report(findfirst(==(3), 1:5))
report(findfirst(isequal('b'), ['a', 'b']))
report(findall(in([1, 2]), [2, 3]))
report(findlast(isodd, (1, 2)))
report(findfirst(==(2), Dict(:a => 2)))
report(findall(trues(2, 1)))
report(findall(x -> x > 1, 1:3))
report(findmin([3 1; 1 2]))

report(minmax("b", "a"))
report(isless("a", "b"))
report(cmp((1, 2), (1, 3)))
report(extrema(["b", "a"]))
report(maximum([[1, 2], [1, 3]]))
report(min(:a, :b))
report(maximum([1 => 2, 3 => 1]))
report(isless(1 => 2, 1 => 3))
report((1, "a") < (1, "b"))
report([(1, 2)] == [(1, 2)])

report(searchsortedfirst([(1, 2), (3, 4)], (2, 0); by=first))
report(searchsorted([1.0, 2.0], 2))
report(searchsortedlast(1:10, 3.5))
report(searchsortedfirst(cumsum([0.2, 0.3, 0.5]), 0.4))
report(partialsort!([5, 1, 3], 2))
report(partialsort(1:5, 2; rev=true))
report(partialsortperm([3.0, 1, 2], 1))
report(isperm(sortperm([2, 1])))

show_error(f) = try
    println("no error: ", f())
catch e
    println(first(split(sprint(showerror, e), '\n')))
end
show_error(() -> sort([1 2; 3 4]))
show_error(() -> sort(Any[1, "a"]))
show_error(() -> partialsort([1, 2], 3))
show_error(() -> findnext(isodd, [1], 0))
