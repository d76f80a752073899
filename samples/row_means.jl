# The mean of each row: a slice copies the row, a view does not
# specdemo: means_of_slices(inputs(T, isqrt(n), isqrt(n)))
# specdemo: means_of_views(inputs(T, isqrt(n), isqrt(n)))
means_of_slices(A) = [sum(A[i, :]) / size(A, 2) for i in axes(A, 1)]

means_of_views(A) = [sum(view(A, i, :)) / size(A, 2) for i in axes(A, 1)]

inputs(T, dims...) = T <: Integer ? rand(T(0):T(3), dims...) : rand(T, dims...)
