# Results that are exact, or that follow Julia's to the last digit.
fifth(x) = x^5
power(x, n) = x^n
println((fifth(0.1), power(0.1, 5), power(100.0, -3), power(1.0001, 20000), power(1.1f0, 10), 2^-3, 9^0.5, (-2.0)^3.0))
println((hypot(3, 4), hypot(0.1, 0.2), hypot(1e300, 1e300), hypot(1, 2, 2), cbrt(-27), log(2, 8), exp10(-10), log10(1000)))
println((sind(30), cosd(90), tand(45), sind(-180), sinpi(1), cospi(0.5), sin(π), sinc(0), mod2pi(7), deg2rad(180)))
println((isfinite(sinh(710.2)), isfinite(asinh(1e300)), isfinite(log1p(floatmax())), sinpi(1e10 + 0.5)))

for x in Any[1.0, 0.0, -floatmax(), 5.0e-324, 1.5f0, Float16(3)]
    println((eps(x), nextfloat(x), prevfloat(x, 2), frexp(x), ldexp(x, -3), issubnormal(x), modf(x)))
end
for mode in (RoundNearest, RoundNearestTiesAway, RoundNearestTiesUp, RoundToZero, RoundUp, RoundDown)
    println([round(x, mode) for x in (-2.5, -0.5, 0.49999999999999994, 1.5)], " ", round(1.2345, mode; digits=2))
end
println((round(1234.5; digits=-2), round(0.00123456; sigdigits=3), round(Int, 2.5), floor(Int8, -0.5), round(1e-310; sigdigits=1)))

println((2^53 + 1 == 2.0^53, typemax(Int) < 2.0^63, isless(-0.0, 0), isequal(NaN, NaN32), isless(Inf, NaN), 1 // 3 > 1 / 3))
println((π == Float64(π), Float64(π) < π, Float32(π) > π, π < 22 // 7, MathConstants.golden < 1.618033988749895, 2.0f0 * π))
println((1 ≈ 1 + 1e-9, 0 ≈ 1e-300, isapprox(0, 1e-9; atol=1e-8), isapprox(NaN, NaN; nans=true), 1.0f0 ≈ 1.0001))
println((evalpoly(2, (1, 2, 3)), evalpoly(0.5, [1, 2, 4]), evalpoly(0.3 + 0.7im, (1.1, 2.3, 3.7, 0.9))))
println([nothing, 1, 2.5], promote(1, 2.0f0, 1 // 2, true))

for (f, x) in Any[(log, -1), (log1p, -2.0), (asin, 2), (acosh, 0.5), (sin, Inf), (x -> x^0.5, -4.0), (exponent, 0.0)]
    try
        f(x)
    catch e
        println(sprint(showerror, e))
    end
end
