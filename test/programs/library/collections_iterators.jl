# Comprehensions, collect, map, filter and the lazy iterators.
using Statistics

report(x) = println(repr(x))

struct Squares
    count::Int
end
Base.iterate(s::Squares, k=1) = k > s.count ? nothing : (k^2, k + 1)
Base.length(s::Squares) = s.count
Base.eltype(::Type{Squares}) = Int

struct Halving
    start::Int
end
Base.iterate(h::Halving, n=h.start) = n == 0 ? nothing : (n, n ÷ 2)
Base.IteratorSize(::Type{Halving}) = Base.SizeUnknown()

report([x^2 for x in 1:3])
report([i * j for i in 1:2, j in 1:3])
report([(i, j) for i in 1:2 for j in i:2])
report([i + j for i in 1:2, j in 1:2 if i != j])

report([x > 0 ? 1 : nothing for x in -1:1])
report([x > 1 ? x / 2 : x for x in 1:2])
report([x > 0 ? 1 : 1.0 for x in 1:0])
report([x for x in Any[1, 2]])
report([x + 1 for x in Any[]])

report([x > 0 ? (1, 2) : (1.0, 2) for x in 0:1])
report([x > 0 ? "a" : 1 for x in 0:1])
report([2.0x for x in 1:0])
report(Float32[x for x in 1:2])
report([[x] for x in 1:2])

report([2x for x in [1 2; 3 4]])
report(size([i + j + k for i in 1:2, j in 1:3, k in 1:4]))
report([a + b for (a, b) in [(1, 2), (3, 4)]])
report([x for x in (1, 2.0)])
report([c for c in "hé"])

report([i + j + k + l + m for i in 1:2 for j in 1:i for k in 1:j for l in 1:k for m in 1:l])
report([T for T in (Int, Float64)])
report([f(1.0) for f in (abs, -)])

report(collect((1, 2.0)))
report(collect(()))
report(collect(1:3))
report(collect(Float64, 1:2))
report(collect(zip(Any[1], [2])))
report(collect(enumerate("ab")))
report(collect(zip(1:3, "ab", [1.0, 2.0])))

report(map(+, [1, 2], [1, 2, 3]))
report(map(Float64, [1, 2]))
report(map(x -> x > 1, [1 2; 3 4]))
report(map(abs, -1))
report(map(+, [1 2; 3 4], [1 1; 1 1]))
report(map(*, 1:2, 3:4, 5:6))
report(map(+, (1, 2), [3, 4]))

report(typeof(map(!, trues(2))))
report(typeof(filter(identity, trues(2))))
report(typeof(collect(trues(2))))
report(typeof([b for b in trues(2)]))
report(typeof(map(x -> x + 1, trues(2))))

report(map!(x -> 2x, zeros(3), [1, 2, 3]))
report(map!(+, zeros(2), [1, 2], [3, 4]))
report(filter(isodd, 1:9))
report(filter(>(1), [1 2; 3 4]))
report(filter!(iseven, [1, 2, 4]))
report(filter(!isempty, ["a", ""]))

function each_in_turn()
    seen = Int[]
    foreach(x -> push!(seen, x), 1:2)
    foreach((x, y) -> push!(seen, x * y), 1:2, 3:4)
    report(seen)
end
each_in_turn()

report(first(x^2 for x in 2:5))
report(first(1:10, 3))
report(first([1, 2], 5))
report(last([1, 2, 3], 2))
report(first((x for x in 1:5), 2))
report(only([3]))
report(isempty(x for x in 1:3 if x > 5))
report(length(x for x in 1:3))

report(collect(Iterators.take(Iterators.cycle(1:2), 5)))
report(collect(Iterators.drop(1:5, 3)))
report(collect(Iterators.takewhile(<(4), Iterators.countfrom(1))))
report(collect(Iterators.dropwhile(<(2), [1, 2, 1])))

report(collect(Iterators.product(1:2, "ab")))
report(collect(Iterators.flatten([[1], Int[], [2, 3]])))
report(collect(Iterators.flatten((1:2, [2.5]))))
report(collect(Iterators.repeated(0, 2)))
report(collect(Iterators.flatmap(x -> 1:x, 1:3)))

report(collect(Iterators.partition(1:5, 2)))
report(map(sum, Iterators.partition([1, 2, 3], 2)))
report(collect(Iterators.partition((x for x in 1:3), 2)))
report(collect(Iterators.partition("abc", 2)))

report(collect(Iterators.filter(isodd, 1:5)))
report(Iterators.filter(isodd, 1:5) isa Vector)
report(collect(Iterators.map(-, 1:2)))
report(collect(Iterators.reverse([1, 2])))
report(collect(Iterators.reverse(enumerate([7, 8]))))
report(collect(Iterators.accumulate(+, 1:3)))

function stepped_by_hand()
    seen = []
    for p in Iterators.product(1:2, 1:2), q in (i + j for i in 0:1 for j in 1:i)
        push!(seen, (p, q))
    end
    report(seen)
end
stepped_by_hand()

function stateful()
    s = Iterators.Stateful(1:4)
    report(popfirst!(s))
    report(peek(s))
    report(collect(s))
    report(isempty(s))
end
stateful()

function peeled()
    x, more = Iterators.peel([1, 2, 3])
    report(x)
    report(collect(more))
    report(collect(zip(Iterators.countfrom(0, 0.5), 1:2)))
    report(collect(zip([1 2; 3 4], [5 6; 7 8])))
end
peeled()

report(collect(Squares(4)))
report(sum(Squares(3)))
report(map(-, Squares(2)))
report(9 in Squares(3))
report([x for x in Squares(3) if x > 1])
report(collect(zip(Squares(2), 1:5)))
report(maximum(Squares(3)))
report(sum(Squares(0)))

report(collect(Halving(20)))
report([x + 0.5 for x in Halving(3)])
report(collect(Iterators.take(Halving(9), 2)))
report(collect(enumerate(Halving(2))))
report(count(isodd, Halving(7)))
report(Set(Halving(1)))

report(map(x -> x + 1, 1:0))
report(map(string, 1:2))
report(map(uppercase, ["a"]))
report(map(x -> (x, x), 1:2))
report(map(x -> x > 1 ? "a" : :b, 1:2))
report(map(first, [(1, 2)]))
report(map(x -> nothing, 1:2))
report(map(sqrt, Real[]))
report(map(x -> [x], 1:0))

report(collect(keys([1, 2])))
report(collect(values([1, 2])))
report([k => v for (k, v) in pairs([5 6])])
report(collect(pairs((5, 6))))
report([k for (k, v) in pairs(IndexLinear(), [5 6])])

report(length(zip(1:2, 1:3)))
report(size(Iterators.product(1:2, 1:3)))
report(isempty(zip(1:0, 1:2)))
report(eltype(zip(1:2, "a")))
report(first(zip(1:2, 3:4)))
report(last(enumerate([5, 6])))
report(vec(collect(Iterators.product(fill(0:1, 2)...))))

report(collect(zip([(1, 2), (3, 4)]...)))
report(reverse(collect(enumerate("ab"))))
report(Dict(v => k for (k, v) in Dict(1 => 'a')))
report(sort(collect(Dict(1 => 5, 2 => 3)); by=last))
report(sort(collect(Dict(1 => 5, 2 => 3)); by=p -> (-p[2], p[1])))

report(collect(Iterators.take(Iterators.Stateful(1:5), 2)))
report(collect(Iterators.zip(1:2, 1:2)))
report(Iterators.only([1]))
report(collect(Iterators.cycle(1:2, 2)))
report(collect(Iterators.rest(1:3, 1)))
report(first(Iterators.drop(Iterators.countfrom(), 3)))
report(collect(Iterators.reverse(1:3)))
report(collect(Iterators.reverse("ab")))

report(isempty(Squares(0)))
report(first(Squares(2)))
report([Squares(2)...])
report(mean(Squares(3)))
report(std(Squares(3)))
report(join(Squares(2), ","))
report(Tuple(Squares(2)))
report(Set(Squares(1)))
report(Dict(zip(Squares(1), 1:2)))
report(extrema(Squares(3)))
report(cumsum(Squares(3)))
report(unique(Squares(2)))
report(foldl(-, Squares(3)))
report(issorted(Squares(3)))

report(stack([[1, 2], [3, 4]]))
report(collect(Int, (x for x in 1:3 if x > 1)))
report(Vector{Int}(collect(1:2)))
report(Int[x for x in 1:2, y in 1:2])
report(append!(Int[], (x for x in 1:2)))
report(vcat((1:i for i in 1:2)...))
report(collect(Iterators.flatten(1:i for i in 1:2)))
report(collect(x for x in 1:0 for y in 1:x))
report(fill(Ref(1), 1))

show_error(f) = try
    println("no error: ", f())
catch e
    println(first(split(sprint(showerror, e), '\n')))
end
show_error(() -> map(+, [1 2; 3 4], [1 2 3]))
show_error(() -> map(identity, Set([1])))
show_error(() -> filter(x -> 1, [1]))
show_error(() -> only([1, 2]))
show_error(() -> first(x for x in Int[]))
show_error(() -> Iterators.take(1:5, -1))
