# A prefix tree with completion and wildcard search, beside Knuth-Morris-Pratt matching.
Base.@kwdef mutable struct Trie
    children::Dict{Char,Trie} = Dict()
    uses::Int = 0
end

function Base.push!(trie::Trie, word::AbstractString)
    foldl((node, c) -> get!(Trie, node.children, c), word; init=trie).uses += 1
    trie
end

function matches(node::Trie, pattern, prefix="")
    isempty(pattern) && return node.uses > 0 ? [prefix] : String[]
    head, tail = pattern[1], chop(pattern; head=1, tail=0)
    found = head == '*' ? matches(node, tail, prefix) : String[]
    for c in sort!(collect(keys(node.children)))
        if head ∈ ('*', '?', c)
            append!(found, matches(node.children[c], head == '*' ? pattern : tail, prefix * c))
        end
    end
    unique!(found)
end

nodes(trie) = 1 + mapreduce(nodes, +, values(trie.children); init=0)

function occurrences(needle, haystack)
    text = [codeunits(needle); 0x00; codeunits(haystack)]
    border = zeros(Int, length(text))
    for i in 2:length(text)
        k = border[i-1]
        while k > 0 && text[k+1] != text[i]
            k = border[k]
        end
        border[i] = k + (text[k+1] == text[i])
    end
    findall(==(sizeof(needle)), border) .- 2sizeof(needle)
end

trie = reduce(push!, split("tea ten team café cafe to ten inn in steam"); init=Trie())
println(nodes(trie), " nodes")
for pattern in ("te*", "caf?", "*am", "??", "x*")
    println(rpad(pattern, 5), matches(trie, pattern))
end
println(occurrences("aba", "abababcaba"), " ", first.(findall("aba", "abababcaba"; overlap=true)))
