# A first lab on rounding: epsilon, cancellation, compensated sums and special values.
using Printf

function machine_epsilon(::Type{T}) where {T<:AbstractFloat}
    ϵ = one(T)
    while one(T) + ϵ / 2 > one(T)
        ϵ /= 2
    end
    ϵ
end

function kahan(xs)
    total = carry = zero(eltype(xs))
    for x in xs
        y = x - carry
        t = total + y
        carry = (t - total) - y
        total = t
    end
    total
end

naive_roots(a, b, c) = (-b .+ (-1, 1) .* sqrt(b^2 - 4a * c)) ./ 2a

function stable_roots(a, b, c)
    q = -(b + copysign(sqrt(b^2 - 4a * c), b)) / 2
    q / a, c / q
end

for T in (Float16, Float32, Float64)
    ϵ = machine_epsilon(T)
    println(rpad(T, 8), repr(ϵ), " ", ϵ == eps(T), " ", floatmax(T), " ", floatmin(T), " ", sizeof(T), " ", maxintfloat(T))
    tenths = fill(T(0.1), 3000)
    println("        ", foldl(+, tenths), " ", kahan(tenths))
end

@show 0.1 + 0.2 == 0.3
@show 0.1 + 0.2 ≈ 0.3
@show (1e16 + 1) - 1e16
@show nextfloat(1.0) prevfloat(0.0) eps(1000.0)
@show bitstring(-1.5f0)
@show reinterpret(UInt64, 1.0)
@show exponent(48.0), significand(48.0), frexp(48.0), ldexp(0.75, 6)
@show naive_roots(1, 1e8, 1)
@show stable_roots(1, 1e8, 1)

specials = [1.0, -0.0, Inf, NaN, -Inf, 0.0]
println(sort(specials), " ", isfinite.(specials), " ", 1 ./ specials)
println(NaN == NaN, " ", isequal(NaN, NaN), " ", 0.0 === -0.0, " ", maximum(filter(!isnan, specials)))
println([f(-2.5) for f in (round, floor, ceil, trunc)], " ", round(2.5, RoundNearestTiesAway), " ", modf(-2.5))
for h in 10.0 .^ (-2:-4:-14)
    @printf("%8.0e %-22.17g %g\n", h, ((1 + h)^2 - 1) / h, h)
end
