# Integers modulo N, with the modulus in the type, through the generic library.
struct Mod{N} <: Number
    residue::Int
    Mod{N}(x::Integer) where {N} = new(mod(x, N))
end

modulus(::Mod{N}) where {N} = N
Base.promote_rule(::Type{Mod{N}}, ::Type{<:Integer}) where {N} = Mod{N}
Base.show(io::IO, a::Mod) = print(io, a.residue, " (mod ", modulus(a), ")")

Base.:+(a::Mod{N}, b::Mod{N}) where {N} = Mod{N}(a.residue + b.residue)
Base.:-(a::Mod{N}, b::Mod{N}) where {N} = Mod{N}(a.residue - b.residue)
Base.:*(a::Mod{N}, b::Mod{N}) where {N} = Mod{N}(a.residue * b.residue)
Base.:/(a::Mod{N}, b::Mod{N}) where {N} = a * inv(b)
Base.:-(a::T) where {T<:Mod} = T(-a.residue)

function Base.inv(a::Mod{N}) where {N}
    iszero(a) && throw(DivideError())
    a^(N - 2)
end

function order(a::Mod)
    power, k = a, 1
    while !isone(power)
        power *= a
        k += 1
    end
    k
end

const F13 = Mod{13}
const Big = Mod{1_000_000_007}

a = F13(7)
println(a + 9, ", ", 3a, ", ", -a, ", ", a^11, ", ", 1 / a, ", ", a^-2)
println(a == 20, " ", a != F13(7), " ", typeof(a), " ", a isa Number)
println("generators: ", [g for g in 1:12 if order(F13(g)) == 12])
println("Wilson: ", prod(F13, 1:12), "; squares: ", sort(unique((F13(k)^2).residue for k in 1:12)))
println(sum(F13.(1:5)), " ", zeros(F13, 2), " ", cumsum(fill(a, 3))[end])

fibonacci(n) = (Big[1 1; 1 0]^n)[1, 2]
println(fibonacci(90), " ", fibonacci(10^15))
choose(n, k) = prod(Big.(n-k+1:n)) / prod(Big.(1:k))
println(choose(100, 50))

try
    a / 13
catch e
    println(e, ": ", sprint(showerror, e))
end
