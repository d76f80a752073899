# The library's sum: its loop is behind a call, and already SIMD
# specdemo: sum_library(inputs(T, n)::Vector{T})
sum_library(x) = sum(x)

inputs(T, n) = T <: Integer ? rand(T(0):T(3), n) : rand(T, n)
