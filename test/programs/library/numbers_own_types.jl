# The generic methods must serve a number type that defines only its arithmetic and promotion.
struct Dual <: Real
    value::Float64
    slope::Float64
end
Dual(x::Union{Integer,AbstractFloat,Irrational}) = Dual(x, 0)
Base.promote_rule(::Type{Dual}, ::Type{<:Union{Integer,AbstractFloat}}) = Dual
Base.:+(a::Dual, b::Dual) = Dual(a.value + b.value, a.slope + b.slope)
Base.:-(a::Dual) = Dual(-a.value, -a.slope)
Base.:*(a::Dual, b::Dual) = Dual(a.value * b.value, a.slope * b.value + a.value * b.slope)
Base.:/(a::Dual, b::Dual) = Dual(a.value / b.value, (a.slope * b.value - a.value * b.slope) / b.value^2)
Base.:<(a::Dual, b::Dual) = a.value < b.value

x = Dual(2, 1)
println((3x + 1, x^5, x^-2, 1 / x, π * x, abs(-x), max(x, 3), sign(x), evalpoly(x, (1, 2, 3)), zero(x), iszero(x)))
println((sum([x, x]), [x, 1], x > 1, x == x, abs2(x + im)))

try
    x - x
catch e
    println(sprint(showerror, e))
end
try
    sin(x)
catch e
    println(typeof(e))
end
