z, w = 1.5 - 2.0im, 0.3 + 0.7im
println((z + w, z * w, z / w, inv(w), 2 / w, z^2, z^-3, abs(z), sqrt(z), conj(z), (1 + 2im)^5, im^2))
println((sqrt(-4 + 0im), sqrt(complex(-4.0, -0.0)), complex(1e308, 1e308) / complex(1e308, 1e308), 1 / complex(Inf, 1.0)))
println((ComplexF32(z) / ComplexF32(w), typeof(z + 1.0f0im), 2 + 0im == 2, hash(2.0 + 0.0im) == hash(2), Int(3 + 0im)))
for f in (exp, log, sin, cos, tan, sinh, tanh, asin, acos, atan, asinh, acosh, atanh, log1p, expm1, x -> x^w, x -> 2^x)
    println(round(f(z); digits=10))
end

harmonic(n) = sum(1 // k for k in 1:n)
println((harmonic(20), 6 // -4, 1 // 2 - 1 // 3, (2 // 3)^-2, (1 // 2) / 3, 7 // 2 % 1, 1 // 0 + 1, (1 + 2im) // 4))
println((round(5 // 2), floor(Int, -7 // 2), 1 // 3 < 333333333333333334 // 10^18, 3 // 4 == 0.75, 1 // 10 == 0.1))
println((Rational(0.1), rationalize(0.1), rationalize(float(π); tol=1e-3), rationalize(Int16, sqrt(2)), float(1 // 8)))
for f in (() -> harmonic(50), () -> 0 // 0, () -> Int(1 // 2), () -> Float64(1 + im))
    try
        f()
    catch e
        println(typeof(e))
    end
end
