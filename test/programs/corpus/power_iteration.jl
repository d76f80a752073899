# Eigenvalues by power iteration and by the QR algorithm, with Gram-Schmidt written out.
using LinearAlgebra

function dominant(A; iterations=200)
    v = normalize(ones(size(A, 2)))
    for _ = 1:iterations
        v = A * v
        v /= norm(v)
    end
    v' * A * v, v
end

function gram_schmidt(A)
    m, n = size(A)
    Q, R = zeros(m, n), zeros(n, n)
    for j in 1:n
        v = A[:, j]
        for i in 1:j-1
            R[i, j] = Q[:, i]' * v
            v -= R[i, j] * Q[:, i]
        end
        R[j, j] = norm(v)
        Q[:, j] = v / R[j, j]
    end
    return Q, R
end

function qr_eigenvalues(A)
    for _ in 1:100
        Q, R = gram_schmidt(A)
        A = R * Q
    end
    sort(diag(A); rev=true)
end

six(x) = round(x, digits=6)

A = Float64[4 1 2; 1 3 0; 2 0 5]
λ, v = dominant(A)
println("λ = ", six(λ), ", v = ", six.(v))
μ, _ = dominant(A - λ * v * v')
println("after deflation: ", six(μ))
println("shifted: ", six(dominant(A - 7I)[1] + 7))

Q, R = gram_schmidt(A)
println(Q'Q ≈ I, " ", Q * R ≈ A, " ", R == triu(R))
spectrum = qr_eigenvalues(A)
println(map(six, spectrum), " ", sum(spectrum) ≈ tr(A))
println(transpose([1 2 3; 4 5 6]) * [1, 1], " ", [1, 2] * [3 4], " ", [1 1; 0 1]^10)
