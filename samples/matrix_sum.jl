# A matrix summed in the order of memory, and across it
# specdemo: sum_by_columns(inputs(T, isqrt(n), isqrt(n)))
# specdemo: sum_by_rows(inputs(T, isqrt(n), isqrt(n)))
function sum_by_columns(A)
    s = zero(eltype(A))
    for j in axes(A, 2), i in axes(A, 1)
        s += A[i, j]
    end
    return s
end

function sum_by_rows(A)
    s = zero(eltype(A))
    for i in axes(A, 1), j in axes(A, 2)
        s += A[i, j]
    end
    return s
end

inputs(T, dims...) = T <: Integer ? rand(T(0):T(3), dims...) : rand(T, dims...)
