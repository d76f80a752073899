# Integer functions over mixed types, with the errors that they throw.
attempt(f, args...) = try repr(f(args...)) catch e; string(nameof(typeof(e))) end

pairs_of_integers = Any[(7, 2), (-7, 2), (7, -2), (Int8(-128), Int8(-1)), (0x07, -2), (-7, UInt(2)), (5, 0)]
for f in (div, rem, fld, mod, cld, gcd, lcm)
    println(f, ": ", join([attempt(f, a, b) for (a, b) in pairs_of_integers], " "))
end
for mode in (RoundNearest, RoundNearestTiesAway, RoundNearestTiesUp, RoundFromZero)
    println([div(n, 2, mode) for n in -5:5])
end
println((divrem(17, 5), fldmod(-17, 5), mod1(10, 5), fld1(10, 5), mod(0, 1:3), gcdx(240, 46), invmod(3, 11)))
println((powermod(2, 10^18, 10^9 + 7), powermod(10^18, 10^18, 2^61 - 1), powermod(3, -2, 7)))
println((factorial(20), binomial(66, 33), binomial(-4, 3), isqrt(typemax(Int)), nextpow(2, 100), prevpow(10, 999)))
println(digits(1234), digits(10; base=2, pad=6), digits(-12), ndigits(10^18), ndigits(255; base=16))
println((count_ones(-1), leading_zeros(0x01), trailing_zeros(48), bitrotate(0x81, 1), bitreverse(0x01), bswap(0x1234)))
println((bitstring(Int8(-2)), ispow2(64), widen(Int8(1)) isa Int16, clamp(300, UInt8), xor(1, 2, 4), hash(3) == hash(3.0)))

for (f, args) in Any[(factorial, (21,)), (binomial, (100, 50)), (invmod, (2, 4)), (^, (2, -1)), (UInt16, (Int8(-1),)),
    (Base.checked_mul, (typemax(Int), 2)), (Base.Checked.checked_sub, (0x01, 0x02))]
    try
        f(args...)
    catch e
        println(sprint(showerror, e))
    end
end
