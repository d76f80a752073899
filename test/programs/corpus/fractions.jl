# Exact fractions as a user's own Real: harmonic numbers, continued fractions, a Hilbert system.
struct Fraction <: Real
    num::Int
    den::Int
    function Fraction(num::Integer, den::Integer=1)
        den == 0 && throw(DivideError())
        g = gcd(num, den) * sign(den)
        new(num ÷ g, den ÷ g)
    end
end

Base.promote_rule(::Type{Fraction}, ::Type{<:Integer}) = Fraction
Base.promote_rule(::Type{Fraction}, ::Type{Float64}) = Float64
Base.Float64(f::Fraction) = f.num / f.den
Base.show(io::IO, f::Fraction) = f.den == 1 ? print(io, f.num) : print(io, f.num, '/', f.den)

Base.:+(a::Fraction, b::Fraction) = Fraction(a.num * b.den + b.num * a.den, a.den * b.den)
Base.:-(a::Fraction) = Fraction(-a.num, a.den)
Base.:-(a::Fraction, b::Fraction) = a + -b
Base.:*(a::Fraction, b::Fraction) = Fraction(a.num * b.num, a.den * b.den)
Base.:/(a::Fraction, b::Fraction) = Fraction(a.num * b.den, a.den * b.num)
Base.:<(a::Fraction, b::Fraction) = a.num * b.den < b.num * a.den
Base.:<=(a::Fraction, b::Fraction) = !(b < a)

function gauss_jordan(A, b)
    M = [A b]
    for k in axes(M, 1)
        M[k, :] /= M[k, k]
        for i in setdiff(axes(M, 1), k)
            M[i, :] -= M[i, k] * M[k, :]
        end
    end
    M[:, end]
end

convergent(terms) = foldr((a, rest) -> a + 1 / rest, Fraction.(terms))

half, third = Fraction(1, 2), Fraction(-2, -6)
println(half + third, " ", half - 2, " ", third^3, " ", inv(third), " ", abs(-half), " ", half + 0.25)
println(half > third, " ", max(half, third), " ", half == Fraction(3, 6), " ", 0 < third <= 1, " ", sign(-third))
println(accumulate(+, [Fraction(1, k) for k in 1:6]))
println([convergent([3, 7, 15, 1][1:n]) for n in 1:4], " ", Float64(convergent(ones(Int, 20))))

farey = sort(unique(f -> (f.num, f.den), [Fraction(p, q) for q in 1:5 for p in 0:q]))
println(join(farey, " < "))

hilbert = [Fraction(1, i + j - 1) for i in 1:4, j in 1:4]
println(hilbert[1:2, :])
solution = gauss_jordan(hilbert, ones(Fraction, 4))
println(solution, " ", hilbert * solution)
