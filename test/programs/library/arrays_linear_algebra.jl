# Products and factorizations. Results are rounded where their last digits depend on the CPU.
using LinearAlgebra

failure(f) = try
    f()
    println("no error")
catch e
    println(sprint(showerror, e))
end

rounded(x) = round.(x; digits=8) .+ 0

B = [1 2; 3 4]
S = [4.0 1 2; 1 5 3; 2 3 7]
G = [2.0 -1 3; 4 1 0.5; -2 7 1]
R = [1.0 1; 1 2; 1 3; 1 5]
x = [1, 2]
println(B', x', x' * x, x * x', x' * B, B * x, B^5, B^0, [im 1]', kron(B, [1 -1]), [B I])
println(dot(x, x), dot([im], [im]), [1, 0, 0] × [0, 1, 0], norm([3, 4]), norm(x, 1), norm([3e200, 4e200]) ≈ 5e200, opnorm(B, Inf))
println(tr(B), diag(S, 1), diagm(0 => x, 1 => [0.5]), triu(B), B - 2I, Matrix(I, 2, 2), issymmetric(S), rank([1 2; 2 4]))
X = [i + j / 2 for i in 1:30, j in 1:20]
println((sum(X * X'), sum(X' * X), sum(X * ones(20)), sum(X' * ones(30)), sum(mul!(zeros(20, 20), X', X, 2, 0))))
failure(() -> B * [1, 2, 3])
failure(() -> S * R)

struct Residue <: Number
    value::Int
end
Base.:+(a::Residue, b::Residue) = Residue((a.value + b.value) % 7)
Base.:*(a::Residue, b::Residue) = Residue((a.value * b.value) % 7)
Base.zero(::Type{Residue}) = Residue(0)
Base.one(::Type{Residue}) = Residue(1)
println(Residue.([1 1; 1 0])^10)

D = Diagonal(x)
T = Tridiagonal([1.0, 2], [4.0, 1, 6], [3.0, 1])
println(D * D, D * B, inv(D), D .* 2, D .+ 1, I - T, T * [1, 1, 1], rounded(T \ [1, 2, 3]), UpperTriangular(G) \ [1, 2, 3])

b = [1, 2, 3]
println(rounded(G \ b), rounded(inv(G)), rounded(det(G)), rounded(R \ [1, 2, 2, 4]))
println([1//1 2; 3 4] \ [1, 1], inv([1//1 2; 3 4]), det([1//2 1; 1 3]))
L, U, p = lu(G)
println(rounded(L), rounded(U), p, rounded(cholesky(S).L), rounded(cholesky(S) \ b))
F = qr(R)
println(rounded(F.R), rounded(Matrix(F.Q)), F.Q * F.R ≈ R, rounded(F \ [1, 2, 2, 4]))
println(rounded(eigvals(S)), rounded(abs.(eigvecs(S))), rounded(eigvals([0 1; -1 0])), rounded(svdvals(B)), rounded(pinv(R)))
println(rounded(exp(B)), rounded(sqrt(S)))
failure(() -> [1 2; 2 4] \ [1, 1])
failure(() -> cholesky([1 2; 2 1]))
failure(() -> inv(R))
failure(() -> [NaN 1; 1 2] \ [1, 1])
