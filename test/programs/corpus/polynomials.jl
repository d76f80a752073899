# A callable polynomial type with arithmetic, calculus and its own printing.
struct Polynomial{T<:Number}
    coeffs::Vector{T}
    function Polynomial(coeffs::Vector{T}) where {T<:Number}
        top = findlast(!iszero, coeffs)
        new{T}(top === nothing ? [zero(T)] : coeffs[1:top])
    end
end
Polynomial(coeffs::Number...) = Polynomial(collect(promote(coeffs...)))

degree(p::Polynomial) = length(p.coeffs) - 1
Base.getindex(p::Polynomial{T}, k) where {T} = 0 <= k <= degree(p) ? p.coeffs[k+1] : zero(T)
(p::Polynomial)(x) = foldr((c, acc) -> c + x * acc, p.coeffs)

Base.:(==)(p::Polynomial, q::Polynomial) = p.coeffs == q.coeffs
Base.:+(p::Polynomial, q::Polynomial) = Polynomial([p[k] + q[k] for k in 0:max(degree(p), degree(q))])
Base.:*(c::Number, p::Polynomial) = Polynomial(c .* p.coeffs)
Base.:-(p::Polynomial, q::Polynomial) = p + -1 * q

function Base.:*(p::Polynomial{S}, q::Polynomial{T}) where {S,T}
    product = zeros(promote_type(S, T), degree(p) + degree(q) + 1)
    for i in 0:degree(p), j in 0:degree(q)
        product[i+j+1] += p[i] * q[j]
    end
    Polynomial(product)
end

Base.adjoint(p::Polynomial) = Polynomial([k * p[k] for k in 1:max(degree(p), 1)])
integral(p::Polynomial) = Polynomial(vcat(0, p.coeffs ./ (1:length(p.coeffs))))

function Base.show(io::IO, p::Polynomial)
    terms = String[]
    for k in degree(p):-1:0
        iszero(p[k]) && continue
        factor = isone(p[k]) && k > 0 ? "" : string(p[k])
        push!(terms, factor * (k == 0 ? "" : k == 1 ? "x" : "x^$k"))
    end
    print(io, isempty(terms) ? "0" : replace(join(terms, " + "), "+ -" => "- "))
end

function chebyshev(n)
    x = Polynomial(0, 1)
    older, newer = Polynomial(1), x
    for _ in 1:n
        older, newer = newer, 2 * x * newer - older
    end
    older
end

p = prod(Polynomial(-r, 1) for r in 1:4)
println(p)
println(p', " | ", p'', " | ", p - p)
println(p.(0:5), " ", p(0.5), " ", p(1 + 2im))
println(integral(Polynomial(1, 2.5, 3)), " ", typeof(integral(p)))
foreach(println, chebyshev.(0:5))
println(chebyshev(7)(cos(0.3)) ≈ cos(2.1), " ", integral(p)' == p)
println([p', Polynomial(7)])
