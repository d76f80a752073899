# Intervals with outward rounding, and a branch-and-bound search for roots.
module Intervals

import Base: +, -, *, in, show
export Interval, .., ±, width, halves

struct Interval{T<:AbstractFloat}
    lo::T
    hi::T
    function Interval{T}(lo, hi) where {T}
        lo <= hi || throw(ArgumentError("empty interval from $lo to $hi"))
        new(lo, hi)
    end
end
Interval(lo::T, hi::T) where {T<:AbstractFloat} = Interval{T}(lo, hi)
Interval(lo, hi) = Interval(float.(promote(lo, hi))...)

lo .. hi = Interval(lo, hi)
centre ± radius = Interval(centre - radius, centre + radius)

outward(lo, hi) = Interval(prevfloat(lo), nextfloat(hi))
lift(x::Interval) = x
lift(x::Real) = Interval(x, x)

a::Interval + b::Interval = outward(a.lo + b.lo, a.hi + b.hi)
a::Interval - b::Interval = outward(a.lo - b.hi, a.hi - b.lo)
a::Interval * b::Interval = outward(extrema(x * y for x in (a.lo, a.hi), y in (b.lo, b.hi))...)
*(a::Real, b::Interval) = lift(a) * b
+(a::Interval, b::Real) = a + lift(b)

in(x::Real, a::Interval) = a.lo ≤ x ≤ a.hi
width(a::Interval) = a.hi - a.lo
halves(a::Interval) = (mid = a.lo + width(a) / 2; (a.lo .. mid, mid .. a.hi))
show(io::IO, a::Interval) = print(io, '[', a.lo, ", ", a.hi, ']')

end

using .Intervals

function enclose_roots(f, box; tol=1e-6)
    found, pending = typeof(box)[], [box]
    while !isempty(pending)
        x = pop!(pending)
        0 ∈ f(x) || continue
        if width(x) > tol
            append!(pending, reverse(halves(x)))
        elseif !isempty(found) && found[end].hi == x.lo
            found[end] = found[end].lo .. x.hi
        else
            push!(found, x)
        end
    end
    found
end

x = 1 .. 2
println(x + x, " ", x - x, " ", x * (0 ± 0.5))
println(typeof(1f0 .. 2f0), " ", 0.3 in sum(fill(0.1 .. 0.1, 3)), " ", 3 ∉ x)
foreach(println, enclose_roots(x -> x * x * x - 3x + 1, -4 .. 4))
try
    2 .. 1
catch e
    println(e.msg)
end
