# The lectures' samples, included as a user would include them, give Julia's results.
using Random

for name in ("pipeline", "fibonacci", "hadamard", "compose", "prefix_serial", "prefix_tree", "matrix_sum",
             "matvec", "row_means", "random_walk", "mandelbrot", "formula", "double", "clean")
    include("../../../samples/$name.jl")
end

Random.seed!(1)
readings = rand(500)
println(round(pipeline(readings), digits=8))
println(length(clean(readings)), " ", clean_comprehension(readings) == clean_reserved(readings) == clean_filter(readings))

println(fibonacci(Int, 50), " ", fibonacci(Float32, 12), " ", fibonacci(UInt8, 12))
H = hadamard(Int, 3)
println(H[end, :], " ", H * H' == 8 .* (1:8 .== (1:8)'))
println(apply_all((sin, cos, tan), 1.0) == apply_all([sin, cos, tan], 1.0) == sin(cos(tan(1.0))))

println(all(prefix_tree(+, collect(1:n)) == prefix_serial(+, collect(1:n)) == cumsum(1:n) for n in 0:33))
println(prefix_tree(*, string.('a':'g')))

A = [i^2 - 3j for i in 1:3, j in 1:4]
println(sum_by_columns(A), " ", sum_by_rows(A))
println(matvec_rows(A, [1, 2, 3, 4]), " ", matvec_columns(A, [1, 2, 3, 4]))
println(means_of_slices(A), " ", means_of_views(A))

println(random_walk(Float64, 16; wall=0.15))
println(mandelbrot(Float64, 6))
a, b, c = (rand(4) for _ in 1:3)
println(round.(formula_fused(a, b, c), digits=6), " ", formula_fused(a, b, c) == formula_stepwise(a, b, c))
println(repr(double_first_of([1.0])), " ", repr(double_first_of(AbstractFloat[1.0f0])))
