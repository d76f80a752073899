# Sudoku by always filling the cell with the fewest candidates.
const PUZZLE = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"

band(i) = (i - 1) ÷ 3 * 3 .+ (1:3)

function candidates(grid, cell::CartesianIndex{2})
    i, j = cell.I
    @views setdiff(1:9, grid[i, :], grid[:, j], grid[band(i), band(j)])
end

function solve!(grid, guesses=Ref(0))
    blanks = findall(iszero, grid)
    isempty(blanks) && return true
    _, k = findmin(cell -> length(candidates(grid, cell)), blanks)
    for digit in candidates(grid, blanks[k])
        grid[blanks[k]] = digit
        guesses[] += 1
        solve!(grid, guesses) && return true
    end
    grid[blanks[k]] = 0
    return false
end

function print_grid(io, grid)
    for (i, row) in enumerate(eachrow(grid))
        println(io, join((join(part, ' ') for part in Iterators.partition(row, 3)), " | "))
        i in (3, 6) && println(io, join(fill("-"^5, 3), "-+-"))
    end
end

grid = Matrix(reshape([c == '.' ? 0 : parse(Int, c) for c in PUZZLE], 9, 9)')
println(count(>(0), grid), " given; ", candidates(grid, CartesianIndex(1, 3)))
guesses = Ref(0)
solve!(grid, guesses) && print_grid(stdout, grid)
println(guesses[], " placed; ", all(isperm, eachcol(grid)), " ", unique(sum(grid; dims=2)))
