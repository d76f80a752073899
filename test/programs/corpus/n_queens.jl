# Backtracking: queens by arrays and by bit masks, permutations and subsets.
function queens(n)
    solutions = Vector{Vector{Int}}()
    columns = Int[]
    safe(c) = !any(q == c || abs(q - c) == length(columns) + 1 - r for (r, q) in enumerate(columns))
    function extend()
        if length(columns) == n
            push!(solutions, copy(columns))
            return
        end
        for c in filter(safe, 1:n)
            push!(columns, c)
            extend()
            pop!(columns)
        end
    end
    extend()
    solutions
end

function count_queens(full::UInt16, taken=0x0000, left=0x0000, right=0x0000)
    taken == full && return 1
    free = full & ~(taken | left | right)
    found = 0
    while free != 0
        bit = free & -free
        free ⊻= bit
        found += count_queens(full, taken | bit, (left | bit) << 1, (right | bit) >> 1)
    end
    found
end

permutations(xs) = length(xs) <= 1 ? [xs] :
                   [[x; rest] for (i, x) in enumerate(xs) for rest in permutations(deleteat!(copy(xs), i))]

subsets(xs) = [xs[[isodd(mask >> (i - 1)) for i in eachindex(xs)]] for mask in 0:2^length(xs)-1]

boards = queens(6)
println(boards)
for column in boards[1]
    println(repeat(". ", column - 1), "Q", " ."^(6 - column))
end
println([count_queens(UInt16(1 << n - 1)) for n in 1:8])
println(join.(permutations(['a', 'b', 'c'])))
println(count(p -> all(p .!= 1:5), permutations(collect(1:5))), " derangements of ", factorial(5))
println(subsets([1, 2, 3]))
println(filter(s -> sum(s) == 15, subsets([3, 5, 6, 7, 9, 12])))
