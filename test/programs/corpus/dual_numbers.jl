# Forward-mode differentiation with a number type of its own.
import Base: +, -, *, /, sqrt, sin, cos, exp, convert, promote_rule, show

struct Dual{T<:Real} <: Number
    value::T
    slope::T
end
Dual(value::Real, slope::Real) = Dual(promote(value, slope)...)
Dual{T}(x::Real) where {T<:Real} = Dual{T}(x, zero(T))

convert(::Type{Dual{T}}, d::Dual) where {T} = Dual{T}(d.value, d.slope)
promote_rule(::Type{Dual{T}}, ::Type{S}) where {T,S<:Real} = Dual{promote_type(T, S)}
promote_rule(::Type{Dual{T}}, ::Type{Dual{S}}) where {T,S} = Dual{promote_type(T, S)}

+(a::Dual, b::Dual) = Dual(a.value + b.value, a.slope + b.slope)
-(a::Dual, b::Dual) = Dual(a.value - b.value, a.slope - b.slope)
-(a::Dual) = Dual(-a.value, -a.slope)
*(a::Dual, b::Dual) = Dual(a.value * b.value, a.slope * b.value + a.value * b.slope)
/(a::Dual, b::Dual) = Dual(a.value / b.value, (a.slope * b.value - a.value * b.slope) / b.value^2)
sqrt(a::Dual) = Dual(sqrt(a.value), a.slope / 2sqrt(a.value))
sin(a::Dual) = Dual(sin(a.value), cos(a.value) * a.slope)
cos(a::Dual) = Dual(cos(a.value), -sin(a.value) * a.slope)
exp(a::Dual) = Dual(exp(a.value), exp(a.value) * a.slope)
show(io::IO, d::Dual) = print(io, d.value, d.slope < 0 ? " - " : " + ", abs(d.slope), "ε")

derivative(f, x) = f(Dual(x, one(x))).slope
gradient(f, x) = [f([Dual(x[j], i == j) for j in eachindex(x)]).slope for i in eachindex(x)]

function babylonian(x; rounds=8)
    t = (1 + x) / 2
    for _ in 2:rounds
        t = (t + x / t) / 2
    end
    t
end

rosenbrock(v) = (1 - v[1])^2 + 100(v[2] - v[1]^2)^2

x = Dual(3, 1)
println(x^2, "; ", x^5, "; ", 1 / x, "; ", 2.5x - 1)
println(typeof(x + 0.5f0), " ", zero(x), " ", one(Dual{Float64}))
println(derivative(babylonian, 4.0), " ", derivative(sqrt, 4.0))
println(round(derivative(t -> exp(-t) * sin(2t), 0.7), digits=10))
println(gradient(rosenbrock, [-1.5, 2.0]))
println(sum([x, x, Dual(1, -5)]), " | ", prod(x + k for k in 1:3))
println([x 1; 0 x] * [x, 2])
