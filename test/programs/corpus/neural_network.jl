# Backpropagation in Float32 for a two-layer network that learns exclusive or.
using Random, Statistics, Printf

σ(x) = inv(1 + exp(-x))
slope(::typeof(σ), y) = y * (1 - y)
slope(::typeof(tanh), y) = 1 - y^2

struct Dense{F,M<:AbstractMatrix,V<:AbstractVector}
    W::M
    b::V
    activation::F
end
Dense(rng, (inputs, outputs)::Pair, activation) = Dense(2rand(rng, Float32, outputs, inputs) .- 1, zeros(Float32, outputs), activation)

(layer::Dense)(x) = layer.activation.(layer.W * x .+ layer.b)
Base.show(io::IO, layer::Dense) = print(io, "Dense(", size(layer.W, 2) => size(layer.W, 1), ", ", nameof(layer.activation), ")")

backward!(::Tuple{}, y, target, rate) = (y - target) / size(y, 2)

function backward!(layers::Tuple, x, target, rate)
    layer, later... = layers
    y = layer(x)
    δ = backward!(later, y, target, rate) .* slope.(layer.activation, y)
    upstream = layer.W' * δ
    layer.W .-= rate .* (δ * x')
    layer.b .-= rate .* vec(sum(δ, dims=2))
    upstream
end

rng = Xoshiro(4)
layers = (Dense(rng, 2 => 4, tanh), Dense(rng, 4 => 1, σ))
model = ∘(reverse(layers)...)
println(layers, " has ", sum(l -> length(l.W) + length(l.b), layers), " parameters")

X = Float32[0 0 1 1; 0 1 0 1]
Y = xor.(Bool.(X[1:1, :]), Bool.(X[2:2, :]))
for epoch in 0:300
    epoch % 100 == 0 && @printf("epoch %3d loss %.3f\n", epoch, mean(abs2, model(X) - Y))
    backward!(layers, X, Y, 4f0)
end
println(model(X) .> 0.5, " ", typeof(model(X[:, 1])))
