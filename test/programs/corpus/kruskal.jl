# A minimum spanning tree, with the disjoint sets in a module of their own.
module DisjointSets

export Forest, unite!, connected

mutable struct Forest
    parent::Vector{Int}
    size::Vector{Int}
    trees::Int
end

Forest(n::Integer) = Forest(1:n, ones(n), n)

function root!(forest, x)
    parent = forest.parent
    parent[x] == x ? x : (parent[x] = root!(forest, parent[x]))
end

connected(forest, a, b) = root!(forest, a) == root!(forest, b)

function unite!(forest::Forest, a, b)
    a, b = root!(forest, a), root!(forest, b)
    a == b && return false
    if forest.size[a] < forest.size[b]
        a, b = b, a
    end
    forest.parent[b] = a
    forest.size[a] += forest.size[b]
    forest.trees -= 1
    true
end

Base.length(forest::Forest) = forest.trees

end # module

using .DisjointSets

struct Edge
    ends::Tuple{Int,Int}
    cost::Int
end
Base.isless(a::Edge, b::Edge) = isless((a.cost, a.ends), (b.cost, b.ends))

function kruskal(n, edges; clusters=1)
    forest = Forest(n)
    tree = Edge[]
    for edge in sort(edges)
        length(forest) == clusters && break
        unite!(forest, edge.ends...) && push!(tree, edge)
    end
    tree, forest
end

points = [(mod(17k, 31), mod(k^2, 23)) for k in 1:14]
manhattan(p, q) = sum(abs.(p .- q))
edges = [Edge((i, j), manhattan(points[i], points[j])) for i in 1:14 for j in i+1:14]

tree, _ = kruskal(14, edges)
println(length(edges), " edges; the tree costs ", sum(e.cost for e in tree))
println(minimum(tree), " to ", maximum(tree), " ", tree[1] < tree[2])

_, forest = kruskal(14, edges; clusters=3)
labels = [DisjointSets.root!(forest, v) for v in 1:14]
for label in unique(labels)
    println(findall(labels .== label))
end
println(connected(forest, 1, 2), " ", Forest(2), " ", DisjointSets)
