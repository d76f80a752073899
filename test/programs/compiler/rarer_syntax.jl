# Forms that few programs use.
import Statistics as St
mutable struct Body
    const mass::Float64
    x::Int
end
try
    Body(1, 2).mass = 3
catch e
    println(e.msg)
end
function last_used()
    local used
    for outer used in 1:3
    end
    used
end
struct Span{T}
    a::T
    b::T
    Span(t::Tuple) = new{Int}(t...)
end
front..., back = (1, 2, 3)
a, middle..., z = [1, 2, 3, 4]
println(last_used(), Span((1, 2)), front, back, a, middle, z)

traced(x) = (print(x); x)
pick(a; k) = 0
pick(k=traced(1), traced(2))
kind(; x::T=1) where {T} = T
total(x::Vector{T} where {T<:Number}) = sum(x)
println(kind(x=1.0), total([1, 2]), pick(0; :k => 3), (; :q => 1))
println([1;; 2], [1; 2;; 3; 4], size([1 2;;; 3 4]), 0x1p3, St.mean([1, 2]), raw"a\b$")
x = 2
println(√4x, " ", @NamedTuple{a::Int, b})

module A
export f
f() = 1
__init__() = println("init")
end
module B
export f
f() = 2
end
using .A, .B
try
    f()
catch e
    println(typeof(e))
end
