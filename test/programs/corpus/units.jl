# Physical quantities whose dimensions are checked by the type system.
module Units

export Quantity, m, kg, s

struct Quantity{D,T<:Real}
    value::T
end
Quantity{D}(value::T) where {D,T} = Quantity{D,T}(value)

const m, kg, s = (Quantity{ntuple(i -> Int(i == k), 3)}(1) for k in 1:3)

Base.:+(a::Quantity{D}, b::Quantity{D}) where {D} = Quantity{D}(a.value + b.value)
Base.:+(a::Quantity, b::Quantity) = throw(ArgumentError("cannot add $a and $b"))
Base.:-(a::Quantity, b::Quantity) = a + -1b
Base.:*(k::Real, a::Quantity{D}) where {D} = Quantity{D}(k * a.value)
Base.:*(a::Quantity{A}, b::Quantity{B}) where {A,B} = Quantity{A .+ B}(a.value * b.value)
Base.:/(a::Quantity{A}, b::Quantity{B}) where {A,B} = Quantity{A .- B}(a.value / b.value)
Base.:^(a::Quantity{D}, n::Integer) where {D} = Quantity{n .* D}(a.value^n)
Base.sqrt(a::Quantity{D}) where {D} = Quantity{D .÷ 2}(√a.value)
Base.isless(a::Quantity{D}, b::Quantity{D}) where {D} = a.value < b.value
Base.broadcastable(a::Quantity) = (a,)

function Base.show(io::IO, a::Quantity{D}) where {D}
    print(io, a.value isa Integer ? a.value : round(a.value; sigdigits=5))
    for (name, power) in zip((:m, :kg, :s), D)
        power == 0 || print(io, ' ', name, power == 1 ? "" : "^$power")
    end
end

end

using .Units

const g = 9.81m / s^2

function fall(height; dt=0.001s)
    speed, elapsed = 0.0m / s, 0s
    while height > 0m
        speed += g * dt
        height -= speed * dt
        elapsed += dt
    end
    elapsed, speed
end

println(g, "; ", 70kg * g, "; ", typeof(g))
println(fall(20m), " against ", sqrt(2 * 20m / g))
println(join(2π .* sqrt.([1m, 2m, 4m] ./ g), ", "))
println(maximum([3kg, 2.5kg, 7kg]), " ", sum(k * s for k in 1:4))
try
    1m + 1s
catch e
    println(e.msg)
end
