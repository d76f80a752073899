# Shortest paths on a road map, with a binary heap as the priority queue.
struct MinHeap{T}
    items::Vector{T}
    MinHeap{T}() where {T} = new{T}(T[])
end

Base.isempty(h::MinHeap) = isempty(h.items)
Base.length(h::MinHeap) = length(h.items)

function Base.push!(h::MinHeap, item)
    a = push!(h.items, item)
    i = length(a)
    while i > 1 && a[i] < a[i÷2]
        a[i], a[i÷2] = a[i÷2], a[i]
        i ÷= 2
    end
    return h
end

function Base.pop!(h::MinHeap)
    a = h.items
    top = a[1]
    a[1] = a[end]
    pop!(a)
    i = 1
    while true
        smallest = i
        for child in (2i, 2i + 1)
            child <= length(a) && a[child] < a[smallest] && (smallest = child)
        end
        smallest == i && return top
        a[i], a[smallest] = a[smallest], a[i]
        i = smallest
    end
end

const Graph = Dict{Symbol,Vector{Pair{Symbol,Float64}}}

function connect!(g::Graph, a, b, km)
    push!(get!(g, a, []), b => km)
    push!(get!(g, b, []), a => km)
end

function dijkstra(g::Graph, source)
    distance = Dict(town => Inf for town in keys(g))
    previous = Dict{Symbol,Symbol}()
    distance[source] = 0
    queue = push!(MinHeap{Tuple{Float64,Symbol}}(), (0, source))
    while !isempty(queue)
        d, town = pop!(queue)
        d > distance[town] && continue
        for (next, km) in g[town]
            if d + km < distance[next]
                distance[next], previous[next] = d + km, town
                push!(queue, (d + km, next))
            end
        end
    end
    distance, previous
end

route(previous, town) = haskey(previous, town) ? [route(previous, previous[town]); town] : [town]

roads = Graph()
for road in [(:ash, :birch, 7), (:ash, :cedar, 9), (:ash, :fir, 14.5), (:birch, :cedar, 10), (:birch, :elm, 15),
             (:cedar, :elm, 11), (:cedar, :fir, 2), (:elm, :oak, 6), (:fir, :oak, 9.25), (:yew, :pine, 1)]
    connect!(roads, road...)
end
distance, previous = dijkstra(roads, :ash)
for town in sort!(collect(keys(roads)))
    d = distance[town]
    println(rpad(town, 6), isinf(d) ? "unreachable" : "$(lpad(d, 6))  $(join(route(previous, town), " → "))")
end
println(route(previous, :oak))
