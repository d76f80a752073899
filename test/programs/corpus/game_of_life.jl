# Conway's Life twice: on a wrapped grid and as a set of live cells.
function parse_grid(picture)
    rows = split(strip(picture), '\n')
    [row[j] == '#' for row in rows, j in 1:length(rows[1])]
end

function draw(grid)
    for row in eachrow(grid)
        println(join(cell ? '█' : '·' for cell in row))
    end
end

function evolve(grid::AbstractMatrix{Bool})
    m, n = size(grid)
    next = falses(m, n)
    for j in 1:n, i in 1:m
        around = count(grid[mod1(i + di, m), mod1(j + dj, n)] for di in -1:1, dj in -1:1 if (di, dj) != (0, 0))
        next[i, j] = around == 3 || (around == 2 && grid[i, j])
    end
    next
end

neighbours((i, j)) = ((i + di, j + dj) for di in -1:1 for dj in -1:1 if di != 0 || dj != 0)

function evolve(cells::Set)
    votes = Dict{NTuple{2,Int},Int}()
    for cell in cells, other in neighbours(cell)
        votes[other] = get(votes, other, 0) + 1
    end
    Set(cell for (cell, n) in votes if n == 3 || n == 2 && cell in cells)
end

after(state, generations) = foldl((s, _) -> evolve(s), 1:generations; init=state)

glider = parse_grid("""
    .#......
    ..#.....
    ###.....
    ........
    ........
    ........
    """)
draw(after(glider, 6))
println(after(glider, 4) == circshift(glider, (1, 1)))
println(sum(glider, dims=1), " ", vec(sum(glider, dims=2)))

cells = Set(Tuple.(findall(glider)))
println(sort(collect(after(cells, 8))))
pentomino = Set([(0, 1), (0, 2), (1, 0), (1, 1), (2, 1)])
println([length(after(pentomino, g)) for g in 0:5:20])
