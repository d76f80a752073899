# Huffman codes from letter counts, with a round trip through bits.
abstract type Tree end

struct Leaf <: Tree
    weight::Int
    symbol::Char
end

struct Fork <: Tree
    weight::Int
    children::NTuple{2,Tree}
end
Fork(a::Tree, b::Tree) = Fork(a.weight + b.weight, (a, b))

function build(text)
    forest::Vector{Tree} = [Leaf(count(==(c), text), c) for c in sort(unique(text))]
    while length(forest) > 1
        sort!(forest, by=t -> t.weight, rev=true)
        push!(forest, Fork(pop!(forest), pop!(forest)))
    end
    only(forest)
end

codes(leaf::Leaf, prefix) = Dict(leaf.symbol => prefix)
codes(fork::Fork, prefix="") = merge(codes(fork.children[1], prefix * '0'), codes(fork.children[2], prefix * '1'))

encode(table, text) = [bit == '1' for c in text for bit in table[c]]

function decode(root, bits)
    sprint() do io
        node = root
        for bit in bits
            node = node.children[bit+1]
            if node isa Leaf
                write(io, node.symbol)
                node = root
            end
        end
    end
end

entropy(weights) = -sum(p * log2(p) for p in weights ./ sum(weights))

text = "she sells sea shells by the sea shore"
tree = build(text)
table = codes(tree)
for (symbol, code) in sort(collect(table); by=p -> (length(p[2]), p[1]))
    println(repr(symbol), " ", code)
end
bits = encode(table, text)
println(bits[1:10], " ", length(bits), " bits for ", 8sizeof(text))
println(decode(tree, bits) == text)
println("entropy ", round(entropy([count(==(c), text) for c in keys(table)]), digits=4),
        ", code length ", round(length(bits) / length(text), digits=4))
println(build("aab"))
