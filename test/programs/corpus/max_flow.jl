# Edmonds-Karp maximum flow, its minimum cut, and a bipartite matching through it.
function reachable(residual, source)
    parent = zeros(Int, size(residual, 1))
    parent[source] = source
    queue = [source]
    for u in queue, v in findall(>(0), @view residual[u, :])
        if parent[v] == 0
            parent[v] = u
            push!(queue, v)
        end
    end
    parent
end

function max_flow(capacity::Matrix{T}, source=1, sink=size(capacity, 1)) where {T<:Real}
    residual = copy(capacity)
    total::T = 0
    while true
        parent = reachable(residual, source)
        parent[sink] == 0 && return total, max.(capacity - residual, 0), parent .!= 0
        arcs = CartesianIndex{2}[]
        v = sink
        while v != source
            push!(arcs, CartesianIndex(parent[v], v))
            v = parent[v]
        end
        amount = minimum(residual[arcs])
        residual[arcs] .-= amount
        transpose(residual)[arcs] .+= amount
        total += amount
    end
end

pipes = zeros(Int, 6, 6)
for ((u, v), c) in [(1, 2) => 16, (1, 3) => 13, (3, 2) => 4, (2, 4) => 12, (4, 3) => 9, (3, 5) => 14, (5, 4) => 7,
                    (4, 6) => 20, (5, 6) => 4]
    pipes[u, v] = c
end
total, flow, near = max_flow(pipes)
display(flow)
println(total, " = cut ", sum(pipes[near, .!near]), " around ", findall(near), "; halved ", max_flow(pipes / 2)[1])

people, jobs = ["Ada", "Bo", "Cy"], ["weld", "paint", "drive"]
able = Bool[1 1 0; 1 0 0; 0 1 1]
network = zeros(Int8, 8, 8)
network[1, 2:4] .= network[5:7, 8] .= 1
network[2:4, 5:7] = able
_, chosen = max_flow(network)
println(sort([people[c[1]] => jobs[c[2]] for c in findall(isone, chosen[2:4, 5:7])]))
