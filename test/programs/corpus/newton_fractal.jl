# Complex iteration: basins of Newton's method, all roots by Durand-Kerner, and a circuit.
using Printf

const ROOTS = [cispi(2k / 3) for k in 0:2]

function basin(z::Complex; limit=30)
    for n in 1:limit
        z -= (z^3 - 1) / 3z^2
        nearest = findfirst(root -> abs(z - root) < 1e-3, ROOTS)
        nearest === nothing || return nearest, n
    end
    0, limit
end

function durand_kerner(coefficients)
    p(z) = evalpoly(z, coefficients) / last(coefficients)
    roots = (0.4 + 0.9im) .^ (0:length(coefficients)-2)
    for _ in 1:50, i in eachindex(roots)
        roots[i] -= p(roots[i]) / prod(roots[i] - w for (j, w) in pairs(roots) if j != i)
    end
    roots
end

parallel(impedances...) = inv(sum(inv, impedances))

for im_part in range(1.05, -1.05, length=8)
    println(map(re -> "?ox."[1+first(basin(complex(re, im_part)))], range(-1.55, 1.45, length=31)) |> join)
end

for z in sort(durand_kerner([-30, 7, 1, 1, 1]); by=z -> round.(reim(z), digits=6))
    @printf("%8.4f %8.4f\n", real(z), abs(imag(z)))
end

z = 3 + 4im
println(abs(z), " ", z', " ", z * z', " ", z / (1 - 2im), " ", sqrt(-4 + 0im), " ", im^2, " ", ComplexF32(z) / 2)
ω = 2π * 50
Z = 10 + parallel(im * ω * 0.1, 1 / (im * ω * 220e-6), 100)
@printf("|Z| = %.3f Ω at %.2f°\n", abs(Z), rad2deg(angle(Z)))
