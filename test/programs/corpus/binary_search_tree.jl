# An ordered map as an unbalanced search tree with optional children.
mutable struct Node{K,V}
    key::K
    value::V
    left::Union{Node{K,V},Nothing}
    right::Union{Node{K,V},Nothing}
end

mutable struct TreeMap{K,V}
    root::Union{Nothing,Node{K,V}}
end
TreeMap{K,V}() where {K,V} = TreeMap{K,V}(nothing)

function Base.setindex!(tree::TreeMap{K,V}, value, key) where {K,V}
    place(::Nothing) = Node{K,V}(key, value, nothing, nothing)
    function place(node::Node)
        if key < node.key
            node.left = place(node.left)
        elseif key > node.key
            node.right = place(node.right)
        else
            node.value = value
        end
        node
    end
    tree.root = place(tree.root)
    tree
end

function Base.getindex(tree::TreeMap, key)
    node = tree.root
    while !isnothing(node)
        key == node.key && return node.value
        node = key < node.key ? node.left : node.right
    end
    throw(KeyError(key))
end

height(::Nothing) = 0
height(node::Node) = 1 + max(height(node.left), height(node.right))

function inorder(visit, node, depth=0)
    node === nothing && return
    inorder(visit, node.left, depth + 1)
    visit(node, depth)
    inorder(visit, node.right, depth + 1)
end

moons = TreeMap{String,Int}()
for (planet, n) in zip(split("Mars Earth Saturn Jupiter Venus Neptune"), (2, 1, 140, 95, 0, 16))
    moons[planet] = n
end
moons["Saturn"] += 6
inorder(moons.root) do node, depth
    println("  "^depth, node.key, " => ", node.value)
end
println(height(moons.root), " ", moons.root.left)

total = 0
inorder((node, _) -> (global total += node.value), moons.root)
println("moons: $total")

chain = TreeMap{Int,Float64}()
foreach(k -> chain[k] = k^2, 1:40)
println(height(chain.root), " ", chain[12])
try
    moons["Pluto"]
catch e
    showerror(stdout, e)
    println()
end
