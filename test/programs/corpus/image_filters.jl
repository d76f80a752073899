# Stencils, histograms and channels of a small synthetic image.
function correlate(image::AbstractMatrix, kernel::AbstractMatrix)
    r = size(kernel, 1) ÷ 2
    m, n = size(image)
    padded = image[clamp.(1-r:m+r, 1, m), clamp.(1-r:n+r, 1, n)]
    [sum(@view(padded[i:i+2r, j:j+2r]) .* kernel) for i in 1:m, j in 1:n]
end

function flood!(image, i, j, from, to)
    get(image, (i, j), to) == from || return 0
    image[i, j] = to
    1 + sum(flood!(image, i + di, j + dj, from, to) for (di, dj) in ((0, 1), (1, 0), (0, -1), (-1, 0)))
end

to_bytes(image) = round.(UInt8, 255 .* image ./ maximum(image))

function shade(image)
    ramp = " .:-=+*#"
    for i in 1:size(image, 1)
        println('|', String([ramp[1+pixel>>5] for pixel in image[i, :]]), '|')
    end
end

ys, xs = -3:3, -6:6
disc = @. Float32(xs'^2 / 4 + ys^2 <= 5)
println(summary(disc), " ", sum(disc))

blur = [1, 2, 1] * [1, 2, 1]' / 16
sobel = [-1 0 1; -2 0 2; -1 0 1]
shade(to_bytes(correlate(disc, blur)))
edges = sqrt.(correlate(disc, sobel) .^ 2 + correlate(disc, sobel') .^ 2)
shade(to_bytes(edges))
println(eltype(edges), " ", to_bytes(edges)[4, 1:4], " ", argmax(edges))

labels = Int.(disc)
println(flood!(labels, 4, 7, 1, 2), " ", flood!(labels, 1, 1, 0, 3), " ", labels[1:3:end, 1:3:end])

colour = cat(disc, 1 .- disc, fill(0.5f0, size(disc)); dims=3)
grey = dropdims(sum(colour .* reshape(Float32[0.25, 0.5, 0.25], 1, 1, 3); dims=3); dims=3)
println(size(colour), " ", colour[4, 7, :], " ", unique(grey), " ", size(permutedims(colour, (3, 1, 2))))

tile = reshape(1:6, 2, 3)
println(reverse(tile, dims=2), " ", repeat(tile, 1, 2), " ", [tile; 10tile], " ", cumsum(cumsum(tile, dims=1), dims=2))
