# Matrix times vector: a sum for each row, or scaled columns
# specdemo: matvec_rows(inputs(T, isqrt(n), isqrt(n)), inputs(T, isqrt(n)))
# specdemo: matvec_columns(inputs(T, isqrt(n), isqrt(n)), inputs(T, isqrt(n)))
function matvec_rows(A, x)
    y = similar(x, size(A, 1))
    for i in axes(A, 1)
        s = zero(eltype(y))
        for j in axes(A, 2)
            s += A[i, j] * x[j]
        end
        y[i] = s
    end
    return y
end

function matvec_columns(A, x)
    y = zeros(eltype(x), size(A, 1))
    for j in axes(A, 2)
        weight = x[j]
        for i in axes(A, 1)
            y[i] += A[i, j] * weight
        end
    end
    return y
end

inputs(T, dims...) = T <: Integer ? rand(T(0):T(3), dims...) : rand(T, dims...)
