# Breadth-first search in a maze, a topological order, and strongly connected components.
const MAZE = [
    "S..#......",
    ".#.#.####.",
    ".#...#....",
    ".####..#.#",
    "......##.E",
]

function solve_maze(rows)
    grid = permutedims(reduce(hcat, collect.(rows)))
    start, goal = findfirst(==('S'), grid), findfirst(==('E'), grid)
    steps = fill(-1, size(grid))
    steps[start] = 0
    frontier = [start]
    moves = CartesianIndex.([(0, 1), (1, 0), (0, -1), (-1, 0)])
    while !isempty(frontier)
        here = popfirst!(frontier)
        for there in (here + move for move in moves)
            checkbounds(Bool, grid, there) && grid[there] != '#' && steps[there] < 0 || continue
            steps[there] = steps[here] + 1
            push!(frontier, there)
        end
    end
    goal, steps
end

function postorder!(order, seen, edges, v)
    seen[v] && return order
    seen[v] = true
    for w in edges[v]
        postorder!(order, seen, edges, w)
    end
    push!(order, v)
end

function topological(edges)
    order, seen = Int[], falses(length(edges))
    for v in eachindex(edges)
        postorder!(order, seen, edges, v)
    end
    reverse!(order)
end

function components(edges)
    reversed = [Int[] for _ in edges]
    for (v, targets) in enumerate(edges), w in targets
        push!(reversed[w], v)
    end
    seen = fill(false, length(edges))
    [sort(postorder!(Int[], seen, reversed, v)) for v in topological(edges) if !seen[v]]
end

goal, steps = solve_maze(MAZE)
println(goal, " is ", steps[goal], " steps away")
display(steps)

courses = [:calculus, :algebra, :analysis, :numerics, :programming, :thesis]
leads_to = [[3, 4], [3, 4], [6], [6], [4], Int[]]
println(courses[topological(leads_to)])
println(components([[2], [3, 5], [1, 4], [8], [6], [7], [5], [4]]))
