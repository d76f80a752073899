# The radix-2 transform against the definition, and convolution through it.
dft(x) = [sum(x[n+1] * cis(-2π * k * n / length(x)) for n in 0:length(x)-1) for k in 0:length(x)-1]

function fft(x::AbstractVector)
    n = length(x)
    n == 1 && return ComplexF64[x[1]]
    ispow2(n) || throw(ArgumentError("length $n is not a power of two"))
    even, odd = fft(x[1:2:end]), fft(x[2:2:end])
    twiddled = exp.(-2im * π .* (0:n÷2-1) ./ n) .* odd
    vcat(even .+ twiddled, even .- twiddled)
end

ifft(X) = conj.(fft(conj.(X))) / length(X)

function convolve(a, b)
    size = length(a) + length(b) - 1
    n = nextpow(2, size)
    pad(v) = [v; zeros(eltype(v), n - length(v))]
    round.(Int, real(ifft(fft(pad(a)) .* fft(pad(b)))))[1:size]
end

# Adding zero turns a rounded -0.0 into 0.0.
tidy(z) = round(z; digits=6) + 0.0 + 0.0im

signal = [1, 2, 3, 4, 0, -1, 2, 5]
spectrum = fft(signal)
foreach(println ∘ tidy, spectrum)
println(spectrum ≈ dft(signal), " ", isapprox(ifft(spectrum), signal; atol=1e-12))
println("Parseval: ", sum(abs2, signal), " ", round(sum(abs2, spectrum) / 8, digits=8))

t = (0:63) / 64
wave = @. 3sin(2π * 5t) + cos(2π * 12t) / 2
amplitude = abs.(fft(wave))[1:32] ./ 32
for k in findall(>(0.1), amplitude)
    println(k - 1, " Hz: ", round(amplitude[k], digits=6))
end
println(convolve([1, 3, 3, 1], [1, 4, 6, 4, 1]) == binomial.(7, 0:7))
println(convolve([1, -1], ones(Int, 5)))
try
    fft(1:6)
catch e
    println(e)
end
