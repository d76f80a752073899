# A program's own `show` for Float64 reaches printing, interpolation and containers.
using Printf

report(x) = println(x, " and $x in ", [x], (x, 1.5f0), " ", string(x))

report(1 / 3)
Base.show(io::IO, x::Float64) = @printf(io, "%.2f", x)
report(1 / 3)
println(2 / 3)
display([1 / 3 10.0])
