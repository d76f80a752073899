# Natural numbers of any size in base 10000, and the digits of π by Machin's formula.
using Printf

const BASE = 10_000

struct Natural
    limbs::Vector{Int32}
end
Natural(n::Integer) = Natural(digits(Int32, n; base=BASE))

function carried(columns)
    limbs = Int32[]
    carry = 0
    for column in columns
        carry, limb = fldmod(carry + column, BASE)
        push!(limbs, limb)
    end
    carry > 0 && append!(limbs, digits(carry, base=BASE))
    while length(limbs) > 1 && iszero(limbs[end])
        pop!(limbs)
    end
    Natural(limbs)
end

columnwise(op, a, b) = carried(op(get(a.limbs, i, 0), get(b.limbs, i, 0)) for i in 1:max(length(a.limbs), length(b.limbs)))
Base.:+(a::Natural, b::Natural) = columnwise(+, a, b)
Base.:-(a::Natural, b::Natural) = columnwise(-, a, b)
Base.one(::Natural) = Natural(1)
Base.iszero(a::Natural) = a.limbs == [0]

function Base.:*(a::Natural, b::Natural)
    columns = zeros(Int64, length(a.limbs) + length(b.limbs))
    for (i, x) in enumerate(a.limbs)
        columns[i.+eachindex(b.limbs).-1] .+= x .* b.limbs
    end
    carried(columns)
end

Base.:^(a::Natural, n::Integer) = n == 0 ? one(a) : isodd(n) ? a * a^(n - 1) : (a * a)^(n >> 1)

function Base.div(a::Natural, d::Integer)
    rest = 0
    quotient = [((q, rest) = divrem(rest * BASE + limb, d); q) for limb in Iterators.reverse(a.limbs)]
    carried(reverse(quotient))
end

function Base.show(io::IO, a::Natural)
    print(io, a.limbs[end])
    foreach(limb -> @printf(io, "%04d", limb), a.limbs[end-1:-1:1])
end

function arccot(x, unit)
    total = power = div(unit, x)
    for k in Iterators.countfrom(3, 2)
        power ÷= x^2
        iszero(power) && return total
        total = (k % 4 == 1 ? (+) : (-))(total, power ÷ k)
    end
end

println(Natural(2)^200)
big_factorial = prod(Natural, 1:50)
println(big_factorial, " has digit sum ", sum(c - '0' for c in string(big_factorial)))
unit = Natural(10)^65
π_digits = "$(Natural(16) * arccot(5, unit) - Natural(4) * arccot(239, unit))"
println(π_digits[1], ".", join((π_digits[i:i+9] for i in 2:10:52), " "))
println(factorial(20), " ", prod(1:21), " ", try factorial(21) catch e; typeof(e) end)
