# Quaternions over any real type: rotations, powers and a matrix of them.
using LinearAlgebra: cross, dot, norm

struct Quaternion{T<:Real} <: Number
    s::T
    v::NTuple{3,T}
end

function Quaternion(parts::Vararg{Real,4})
    s, v... = promote(parts...)
    Quaternion(s, v)
end
Quaternion{T}(s::Real) where {T<:Real} = Quaternion{T}(s, (0, 0, 0))
Quaternion{T}(q::Quaternion) where {T<:Real} = Quaternion{T}(q.s, q.v)

Base.promote_rule(::Type{Quaternion{T}}, ::Type{S}) where {T,S<:Real} = Quaternion{promote_type(T, S)}
Base.promote_rule(::Type{Quaternion{T}}, ::Type{Quaternion{S}}) where {T,S} = Quaternion{promote_type(T, S)}

Base.:+(p::Quaternion, q::Quaternion) = Quaternion(p.s + q.s, p.v .+ q.v)
Base.:-(q::Quaternion) = Quaternion(-q.s, .-q.v)
Base.conj(q::Quaternion) = Quaternion(q.s, map(-, q.v))
Base.abs2(q::Quaternion) = q.s^2 + sum(abs2, q.v)
Base.abs(q::Quaternion) = sqrt(abs2(q))
Base.inv(q::Quaternion) = conj(q) * (1 / abs2(q))

function Base.:*(p::Quaternion, q::Quaternion)
    (a, (b, c, d)), (e, (f, g, h)) = (p.s, p.v), (q.s, q.v)
    Quaternion(a * e - b * f - c * g - d * h,
               a * f + b * e + c * h - d * g,
               a * g - b * h + c * e + d * f,
               a * h + b * g - c * f + d * e)
end

function Base.show(io::IO, q::Quaternion)
    show(io, q.s)
    for (part, unit) in zip(q.v, "ijk")
        print(io, signbit(part) ? " - " : " + ", abs(part), unit)
    end
end

rotation(axis, degrees) = Quaternion(cosd(degrees / 2), (sind(degrees / 2) * axis / norm(axis))...)
rotate(q, point) = collect((q * Quaternion(0, point...) * inv(q)).v)

rodrigues(k, θ, p) = p * cos(θ) + cross(k, p) * sin(θ) + k * dot(k, p) * (1 - cos(θ))

i, j, k = (Quaternion(0, ntuple(n -> Int(n == axis), 3)) for axis in 1:3)
println(i * j, " | ", j * i, " | ", i * j * k == -1)
q = 1 + 2i + 2j + 4k
println(q^2, " | ", abs(q), " | ", inv(q), " | ", 0.5f0 * q)
println([i j; k 1]^2)
println(isbitstype(typeof(q)), " ", sizeof(q), " ", fieldnames(Quaternion), " ", supertype(typeof(q)))

turn = rotation([1, 1, 1], 120)
println(round.(Int, rotate(turn, [1, 2, 3])), " ", round.(Int, rotate(turn^3, [1, 2, 3])))
println(rotate(rotation([0, 3, 4], 50), [1, 2, 3]) ≈ rodrigues([0, 0.6, 0.8], deg2rad(50), [1, 2, 3]))
