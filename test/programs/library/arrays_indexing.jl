# Indexing of every kind, views, and arrays that a user defines.
failure(f) = try
    f()
    println("no error")
catch e
    println(sprint(showerror, e))
end

A = [1 2 3; 4 5 6]
T = reshape(collect(1:24), 2, 3, 4)
println(A[1, :], A[:, 2], A[:], A[[2, 1], 2:end], A[[1 2; 3 4]], A[Int32(1), UInt8(2)], A[:, end:-1:1])
println(A[A.>2], A[[true, false], :], A[CartesianIndex(2, 2)], A[[CartesianIndex(1, 1)]], A[Int[]])
println(T[2, 3, 4], T[:, :, 2], T[1, :, 1:2], T[CartesianIndices((2, 2)), 2], LinearIndices(T)[1, 2, 3], CartesianIndices(T)[9])
failure(() -> A[3, 1])
failure(() -> A[:, 4])
failure(() -> A[1.0])
failure(() -> T[1, 1])
failure(() -> A[1, :] = [1, 2])
failure(() -> A[1:2] = 0)
failure(() -> eachindex([1], [1, 2]))

function assigned(A)
    A[1, :] = 7:9
    A[[1, 2], :] = A[[2, 1], :]
    A[A.==5] .= -1
    A[6:-1:1] = A
    A
end
println(assigned(copy(A)))

function viewed(A)
    column, row = view(A, :, 2), @view A[1, :]
    column .= 0
    view(row, 2:3)[2] = 30
    (A, sum(row), [sum(c) for c in eachcol(A)])
end
println(viewed(copy(A)))
println(typeof(view(A, :, 1)), " ", typeof(view(view(A, :, 2:3), 1:2, 1:1)), " ", view(A, 1, 2)[])
failure(() -> view(A, :, 1:2)[3, 1])

v = [1, 2, 3, 4]
reshape(v, 2, :)[1, 2] = 0
println(v, vec(A), reshape(1:6, 3, 2), dropdims(A[1:1, :]; dims=1))
failure(() -> reshape(v, 3, 2))

struct Squares <: AbstractVector{Int}
    count::Int
end
Base.size(s::Squares) = (s.count,)
Base.getindex(s::Squares, i::Int) = i * i
s = Squares(4)
println(s, s[2:end], s[s.>4], s .+ 1, sum(s), reverse(s), [s; 0], s' * s)
failure(() -> s[1] = 0)

struct Grid <: AbstractMatrix{Int}
    cells::Matrix{Int}
end
Base.size(g::Grid) = size(g.cells)
Base.getindex(g::Grid, i::Int, j::Int) = g.cells[i, j]
Base.setindex!(g::Grid, x, i::Int, j::Int) = g.cells[i, j] = x
g = Grid(copy(A))
g[2] = 8
g[:, 3] .= 0
println(g, g[3], g * [1, 1, 1], eachindex(g), 2g)
