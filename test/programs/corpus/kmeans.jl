# Lloyd's k-means on seeded data, with the assignment step on threads.
using Random, Statistics
using Base.Threads

function blobs(rng, centres, each; spread=2.0)
    reduce(hcat, [c .+ spread .* (rand(rng, length(c), each) .- 0.5) for c in centres])
end

function squared_distance(a, b)
    total = zero(promote_type(eltype(a), eltype(b)))
    @inbounds @simd for i in eachindex(a, b)
        total += (a[i] - b[i])^2
    end
    total
end

function assign!(labels, points, centres)
    @threads for j in axes(points, 2)
        point = @view points[:, j]
        labels[j] = argmin([squared_distance(point, c) for c in eachcol(centres)])
    end
    labels
end

function kmeans(points::Matrix{T}, k; rounds=20) where {T<:AbstractFloat}
    centres = points[:, 1:k]
    labels = Vector{Int}(undef, size(points, 2))
    local used
    for outer used in 1:rounds
        before = copy(centres)
        assign!(labels, points, centres)
        for c in 1:k
            members = labels .== c
            any(members) && (centres[:, c] .= vec(mean(points[:, members]; dims=2)))
        end
        centres == before && break
    end
    (; centres, labels, used)
end

points = blobs(Xoshiro(99), ([0, 0], [4, 1], [1, 5]), 30)
println(size(points), " ", points[:, 1])
result = kmeans(points, 3)
println(keys(result), " after ", result.used, " rounds")
for (c, centre) in enumerate(eachcol(result.centres))
    members = findall(==(c), result.labels)
    scatter = mean(j -> squared_distance(points[:, j], centre), members)
    println(round.(centre; digits=3), " ", extrema(members), " ", round(scatter; digits=4))
end
single = kmeans(Float32.(points), 3)
println(eltype(single.centres), " ", single.labels == result.labels)
