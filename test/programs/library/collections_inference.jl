# Element types where inference cannot settle them at once: globals, recursion and redefinition.
weight = 0.5
samples = [1.0, 2.0, 4.0]
println(accumulate((s, x) -> weight * x + (1 - weight) * s, samples))
println([weight * x for x in samples], [weight * x for x in Float64[]])

permutations(v) = isempty(v) ? [Int[]] : [[x; p] for x in v for p in permutations(filter(!=(x), v))]
println(permutations([1, 2, 3]))

struct Node
    children::Vector{Node}
end
subtree_sizes(node) = [1 + sum(subtree_sizes(child); init=0) for child in node.children]
println(subtree_sizes(Node([Node([]), Node([Node([])])])))

entry(i) = 1
entries() = [entry(i) for i in 1:2]
println(entries())
entry(i) = 2.5
println(entries())

const memo = Dict{Int,Int}()
fibonacci(n) = n < 2 ? n : get!(() -> fibonacci(n - 1) + fibonacci(n - 2), memo, n)
println(fibonacci(80))
