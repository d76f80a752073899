# Fibonacci numbers: reduce with the matrix product
# specdemo: fibonacci(T, 12)
function fibonacci(::Type{T}, k) where {T}
    # Takes a pair of neighbouring Fibonacci numbers to the next pair.
    advance = T[1 1; 1 0]
    return reduce(*, fill(advance, k))[1, 2]
end
