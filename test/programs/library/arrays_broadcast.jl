# Dotted expressions: shapes, result types and aliasing.
failure(f) = try
    f()
    println("no error")
catch e
    println(sprint(showerror, e))
end

A = [1 2 3; 4 5 6]
println([1, 2] .* [3 4], A .+ [10, 20], A ./ [1 2 4], [1] .+ [1, 2, 3], round.(Int, [1.2, 2.7]), round.([1.26]; digits=1))
println((1, 2) .+ 1, (1,) .+ (1, 2.0), (1, 2) .* [1, 2], in.([1, 5], Ref([1, 2])), string.(1:2, "a"), 1 .+ 2)
println(A .> 2, (A .> 2) isa BitMatrix, 1 .< [1, 2, 3] .< 3, [0, 2] .> 0 .&& 4 .÷ [0, 2] .== 2)
println((x -> x > 1 ? 1.5 : 0).([1, 2]), (x -> x > 5 ? 1.5 : 0).([1, 2]), Any[1, 2] .+ 1, Int[] .+ 1.0)
println([1, 2] + [0.5, 1], -A, 2A, A / 2, [[1], [2]] * 2, zero([1.0]), real([1 + 2im]))
failure(() -> [1, 2] .+ [1, 2, 3])
failure(() -> [1, 2] .= [1, 2, 3])
failure(() -> [1, 2] .= 1.5)
failure(() -> [1, 2] + [1, 2, 3])

function overlapping()
    x, B, v = [1, 2, 3, 4], [1 2; 3 4], [1, 2, 3, 4]
    x[2:4] .= @view x[1:3]
    B .-= view(B, :, 1)
    v .= vec(reshape(v, 2, 2)')
    (x, B, v)
end
println(overlapping())

smooth!(w, u) = @views @. w[2:end-1] = (u[1:end-2] + 2u[2:end-1] + u[3:end]) / 4
u, w = collect(1.0:6.0) .^ 2, zeros(6)
smooth!(w, u)
println(w)

centered(A) = A .- sum(A; dims=1) ./ size(A, 1)
println(centered(A))
