# Making arrays, growing vectors, and joining and rearranging both.
failure(f) = try
    f()
    println("no error")
catch e
    println(sprint(showerror, e))
end

println([1, 2.5], [1, "a"], [], Float32[1, 2], [[1], [2.0]], [1:2, [1, 2]], [Int, Float64])
println(Vector(1:3), Matrix{Float32}([1 2]), Array{Float64}(1:2), Vector{Int}(), Vector{Any}(undef, 1))
println(size(Array{Int}(undef, 2, 3)), size(Array{Int,3}(undef, (1, 2, 3))), size(similar([1], Bool, 2, 2)))
println(zeros(Int, 2), ones(2, 2), fill("a", 2), fill(3), trues(2), falses(1, 2), convert(Vector{Float64}, 1:2))
failure(() -> convert(Vector{Int}, [1.5]))

function edited()
    v = [1, 2, 3]
    push!(v, 4, 5)
    pushfirst!(v, -1, 0)
    insert!(v, 3, 9)
    deleteat!(v, 2)
    append!(v, 1:2)
    prepend!(v, (7, 8))
    (pop!(v), popfirst!(v), popat!(v, 2), splice!(v, 1:2, [0, 0, 0]), v)
end
println(edited())
v = collect(1:8)
println(deleteat!(v, [1, 4]), deleteat!(copy(v), v .> 6), keepat!(copy(v), 2:3), append!(copy(v), v))
failure(() -> pop!(Int[]))
failure(() -> insert!([1], 3, 1))
failure(() -> deleteat!([1, 2, 3], [2, 1]))

A = [1 2 3; 4 5 6]
println([[1, 2]; 3], [1:2; 5:6], [[1, 2] [3.0, 4]], [A; A], [A [0, 0]; 1 1 1 1], Float64[1 2; 3 4], [1 "a"])
println(cat(A, A; dims=3), reduce(vcat, [[1], [2, 3]]), reduce(hcat, [1:2, 3:4]), stack([[1, 2], [3, 4]]; dims=1))
failure(() -> [[1, 2] [1, 2, 3]])
failure(() -> [A; [1 2]])

println(permutedims(A), permutedims(reshape(1:8, 2, 2, 2), (3, 1, 2)), rotl90(A), reverse(A; dims=2), reverse([1, 2, 3]))
println(repeat([1, 2], 2), repeat(A; inner=(1, 2)), circshift(1:4, -1), circshift(A, (0, 1)), invperm([2, 3, 1]))
println(diff([1, 4, 9]), diff(A; dims=2), mapslices(sum, A; dims=1), copyto!(zeros(4), 2, [1, 2, 3], 2, 2))
println([1, 2] == [1.0, 2.0], [1, 2] == [1 2], [NaN] == [NaN], [1.0] ≈ [1 + 1e-10], [1.0] ≈ [1.001])

mutable struct Link
    values::Vector{Int}
    next::Union{Link,Nothing}
end
ring = Link([1], nothing)
ring.next = ring
twin = deepcopy(ring)
twin.values[1] = 2
println(ring.values, twin.values, twin.next === twin)

mutable struct Owner
    const items::Vector{Int}
end
owner = Owner([1])
other, ranks = deepcopy((owner, Dict(owner => 1)))
println(other.items !== owner.items, haskey(ranks, other), haskey(ranks, owner), deepcopy(trues(2)))
