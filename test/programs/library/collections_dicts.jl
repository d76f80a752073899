# Dictionaries, sets and hashing.

report(x) = println(repr(x))

struct Cell
    row::Int
    column::Int
end

struct Residue
    n::Int
end
Base.:(==)(a::Residue, b::Residue) = a.n % 5 == b.n % 5
Base.hash(r::Residue, h::UInt) = hash(r.n % 5, h)

scrambled(n) = [k * k * 7919 % 10007 - 5000 for k in 1:n]

ordered(items) = sort(collect(items))

report(Dict(1 => 2))
report(Dict())
report(Dict{String,Int}())
report(typeof(Dict(1 => 2, 2 => 2.5)))
report(typeof(Dict(1 => 2, "a" => 3)))
report(Dict([(1, 2)]))
report(Dict(x => x for x in 1:0))
report(Dict(zip("a", 1:1)))
report(typeof(Dict(x => x > 1 ? 1 : 1.5 for x in 1:2)))
report(Dict{Int,Float64}(1 => 2))
report(Dict([1 => 2]))
report(Dict(Dict(1 => 2)))
report(Dict([]))

function lookups()
    d = Dict("a" => 1)
    d["b"] = 2
    d["a"] += 5
    report(ordered(d))
    report(get(d, "z", 0))
    report(get(() -> -1, d, "z"))
    report(get!(d, "c", 3))
    report(pop!(d, "b"))
    report(pop!(d, "q", 0))
    report(haskey(d, "b"))
    report(length(d))
    report(getkey(d, "a", ""))
    report("a" in keys(d))
    report(("a" => 6) in d)
    report(sum(values(d)))
end
lookups()

function keys_under_isequal()
    d = Dict{Any,Int}(1 => 1, NaN => 2, 0.0 => 3, (1, "a") => 4, [1, 2] => 5, nothing => 6, :s => 7, 'c' => 8, Int => 9, Set([1]) => 10)
    report([get(d, k, 0) for k in (1.0, 0x01, NaN, -0.0, (1.0, "a"), 1:2, nothing, :s, 'c', Int, Set([1.0]), true)])
end
keys_under_isequal()

function churn()
    d = Dict{Int,Int}()
    for k in scrambled(20000)
        haskey(d, k % 900) ? delete!(d, k % 900) : (d[k%900] = k)
    end
    report(length(d))
    report(sum(keys(d)))
    report(sum(values(d)))
    report(all(k -> d[k] % 900 == k, keys(d)))
end
churn()

function default_values()
    d = Dict{Tuple{Int,Int},Vector{Int}}()
    push!(get!(Vector{Int}, d, (1, 2)), 3)
    push!(get!(d, (1, 2), Int[]), 4)
    report(d[1, 2])
end
default_values()

report(ordered(merge(Dict(1 => 1), Dict(1 => 2.5, 2 => 1.0))))
report(mergewith(+, Dict(1 => 1), Dict(1 => 2)))
report(filter(p -> p.second > 1, Dict(1 => 1, 2 => 2)))
report(filter!(((k, v),) -> k == 1, Dict(1 => 1, 2 => 2)))
report(Dict(1 => 2) == Dict(1.0 => 2))
report(empty(Dict(1 => 2)))
report(empty!(Dict(1 => 2)))
report(pop!(Dict(1 => 2)))
report(push!(Dict{Int,Int}(), 1 => 2))

function views_of_a_dict()
    d = Dict(1 => 2)
    e = copy(d)
    e[1] = 3
    map!(x -> 2x, values(d))
    report(d)
    report(e)
    report(keys(d))
    report(values(d))
    report(eltype(d))
    report(keytype(d))
    report(valtype(d))
    report(collect(d))
    report(first(d))
    report([k + v for (k, v) in d])
    report(supertype(typeof(d)))
end
views_of_a_dict()

function struct_keys()
    d = Dict(Cell(1, 2) => 1)
    m = IdDict{Any,Int}([1] => 1)
    report(d[Cell(1, 2)])
    report(haskey(d, Cell(2, 1)))
    report(haskey(m, [1]))
    report(length(Set([Residue(1), Residue(6), Residue(2)])))
end
struct_keys()

report(Set([1]))
report(Set())
report(Set{Int}())
report(Set(x for x in 1:0))
report(Set("aa"))
report(length(Set([1, 1.0, 2])))
report(Set([1, 2]) == Set([2, 1]))
report(pop!(Set([1])))
report(pop!(Set([1]), 2, 0))
report(ordered(push!(Set([1]), 2, 3)))
report(delete!(Set([1]), 1))
report(filter(isodd, Set([1, 2])))
report(sum(Set(1:4)))
report(Set(Any[1]))

report(ordered(Set([1, 2]) ∪ [3]))
report(Set([1, 2]) ∩ Set([2, 3]))
report(setdiff(Set([1, 2]), [1]))
report(ordered(symdiff(Set([1, 2]), [2, 3])))
report([1] ⊆ Set([1, 2]))
report(Set([1]) ⊊ Set([1]))
report(issetequal([1, 2], [2, 1, 1]))
report(isdisjoint([1], [2]))
report(keys(Dict(1 => 2)) == Set([1]))
report(setdiff(keys(Dict(1 => 2)), [3]))

report(union([1, 2], [2.5]))
report(intersect([3, 1, 3], [3]))
report(setdiff([1, 2, 1], [2.0]))
report(symdiff([1, 2], [2, 3]))
report(union((1, 2), (2, 3)))
report(setdiff(1:5, 2))
report(union!([1], [1, 2]))
report(union(1:2, 4:5))
report(intersect("abc", "cb"))
report(union([1 2; 2 3]))

function deep_copy()
    key = [Ref(1)]
    d = deepcopy(Dict(key[1] => key))
    report(haskey(d, first(keys(d))))
    report(first(values(d))[1] === first(keys(d)))
    report(haskey(d, key[1]))
end
deep_copy()

report(BitSet([3, 1]))
report(3 in BitSet([3]))
report(collect(push!(BitSet(), 5, 2)))
report(length(union(BitSet(1:3), BitSet(2:5))))

report(Dict(1 => [1], 2 => [2.0]) |> typeof)
report(Dict(:a => nothing, :b => 1) |> typeof)
report(Dict(:f => sin, :g => cos) |> typeof)
report(Dict([(1, 2), (2, 2.5)]) |> typeof)
report(Dict(i => [] for i in 1:2) |> typeof)
report(Dict(1 => Int) |> typeof)
report(Dict{Int,Any}() |> typeof)
report(Dict(Pair{Int,Real}[1 => 2]))
report(Dict(Dict{Any,Any}(1 => 2)))
report(Dict([:a] .=> [1]))
report(Dict(enumerate("a")))
report(Dict(Tuple{Int,Real}[(1, 2)]))
report(Dict(x => 1 for x in Any[1]))

report(copy(Set([1])) == Set([1]))
report(first(Set([1])))
report(collect(Set([1])))
report(maximum(Set([1, 2])))
report(isempty(Set{Int}()))
report(Set([[1]]) == Set([[1]]))
report(length(Set([Set([1, 2]), Set([2, 1])])))
report(Set(1:2) ⊇ Set([1]))
report(union(Set{Int}(), [1.5]))
report(Set([(1, 2)]))
report(Set([1]) .+ 1)
report(Set{Float64}([1]))
report(Set(1))
report(intersect(Set([1]), [1.0]))
report(intersect(1:5, [2, 9]))
report(intersect(keys(Dict(1 => 2)), [1]))

report(hash(1) == hash(1.0))
report(hash("a") == hash("a"))
report(hash([1]) == hash([1.0]))
report(hash(Dict(1 => 2)) == hash(Dict(1.0 => 2)))
report(hash(Cell(1, 2)) == hash(Cell(1, 2)))
report(hash(:a) isa UInt)
report(isequal(0.0, -0.0))
report(isequal((0.0,), (-0.0,)))
report(isequal(Set([NaN]), Set([NaN])))
report(hash(1 => 2) == hash(1 => 2.0))

show_error(f) = try
    println("no error: ", f())
catch e
    println(first(split(sprint(showerror, e), '\n')))
end
show_error(() -> Dict(1 => 2)[3])
show_error(() -> Dict("a" => 2)["b"])
show_error(() -> Dict{Int,Int}()[1.5] = 2)
show_error(() -> Dict{Int,Int}()[1] = 2.5)
show_error(() -> pop!(Set{Int}()))
show_error(() -> pop!(Dict(1 => 2), 2))
show_error(() -> Dict([1, 2]))
