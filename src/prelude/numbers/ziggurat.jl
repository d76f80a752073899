# Normal and exponential random numbers, by Marsaglia and Tsang's ziggurat of 256 layers.

export randn

# A point of layer i is a draw times `scales[i]`. Below `sure[i]`, a draw is under the curve at any height.
struct Ziggurat
    scales::Vector{Float64}
    sure::Vector{Int}
    heights::Vector{Float64}
end

# The first layer is the base, which holds the tail. The second is the narrowest, and has no sure part.
function Ziggurat(widths::Vector{Float64}, density, draws::Float64)
    layers = Ziggurat(zeros(256), zeros(Int, 256), ones(256))
    for i in 1:256
        layers.scales[i] = widths[i] / draws
        i == 2 || (layers.sure[i] = cast_number(Int, widths[i == 1 ? 256 : i - 1] / layers.scales[i]))
        i == 1 || (layers.heights[i] = density(widths[i]))
    end
    layers
end

normal_density(x::Float64) = exp(-0.5 * x * x)
exponential_density(x::Float64) = exp(-x)
const NORMAL_LAYERS = Ziggurat(NORMAL_WIDTHS, normal_density, 2.0^51)
const EXPONENTIAL_LAYERS = Ziggurat(EXPONENTIAL_WIDTHS, exponential_density, 2.0^52)

mantissa_of(bits::UInt64) = cast_number(Int, lshr_int(bits, 12))
rand_mantissa(rng::AbstractRNG) = mantissa_of(draw(generator_of(rng)))

function is_under_curve(rng::AbstractRNG, layers::Ziggurat, layer::Int, height::Float64)
    top, bottom = layers.heights[layer-1], layers.heights[layer]
    (top - bottom) * rand(rng) + bottom < height
end

@inline function normal_from(rng::AbstractRNG, bits::Int)
    size = bits >> 1
    layer = size & 255 + 1
    x = ifelse(isodd(bits), -size, size) * @inbounds(NORMAL_LAYERS.scales[layer])
    size < @inbounds(NORMAL_LAYERS.sure[layer]) ? x : normal_at_edge(rng, layer, x, isodd(size >> 8))
end
@noinline function normal_at_edge(rng::AbstractRNG, layer::Int, x::Float64, is_left::Bool)::Float64
    layer > 1 && return is_under_curve(rng, NORMAL_LAYERS, layer, normal_density(x)) ? x : normal_from(rng, rand_mantissa(rng))
    edge = NORMAL_WIDTHS[256]
    while true
        beyond = -inv(edge) * log1p(-rand(rng))
        -2 * log1p(-rand(rng)) > beyond * beyond && return is_left ? -edge - beyond : edge + beyond
    end
end

@inline function exponential_from(rng::AbstractRNG, bits::Int)
    layer = bits & 255 + 1
    x = bits * @inbounds(EXPONENTIAL_LAYERS.scales[layer])
    bits < @inbounds(EXPONENTIAL_LAYERS.sure[layer]) ? x : exponential_at_edge(rng, layer, x)
end
@noinline function exponential_at_edge(rng::AbstractRNG, layer::Int, x::Float64)::Float64
    layer == 1 && return EXPONENTIAL_WIDTHS[256] - log1p(-rand(rng))
    is_under_curve(rng, EXPONENTIAL_LAYERS, layer, exponential_density(x)) ? x : exponential_from(rng, rand_mantissa(rng))
end

# `shape` is `normal_from` or `exponential_from`. The other arguments are those of `randn` and `randexp`.
shaped(shape, args...) = shaped(shape, TaskLocalRNG(), args...)
shaped(shape, rng::AbstractRNG, args...) = throw(MethodError(shape === normal_from ? randn : randexp, (rng, args...)))
@inline shaped(shape, rng::AbstractRNG) = shape(rng, rand_mantissa(rng))
@inline shaped(shape, rng::AbstractRNG, ::Type{T}) where {T<:IEEEFloat} = T(shaped(shape, rng))
shaped(::typeof(normal_from), rng::AbstractRNG, ::Type{Complex{T}}) where {T<:IEEEFloat} =
    Complex{T}(sqrt(0.5) * randn(rng, T), sqrt(0.5) * randn(rng, T))
shaped(shape, rng::AbstractRNG, n::Integer, rest::Integer...) = shaped(shape, rng, Float64, (n, rest...))
shaped(shape, rng::AbstractRNG, dims::Tuple{Vararg{Integer}}) = shaped(shape, rng, Float64, dims)
shaped(shape, rng::AbstractRNG, ::Type{T}, n::Integer, rest::Integer...) where {T} = shaped(shape, rng, T, (n, rest...))
shaped(shape, rng::AbstractRNG, ::Type{T}, dims::Tuple{Vararg{Integer}}) where {T} = shaped!(shape, rng, Array{T}(undef, dims))

# A dense array of Float64s first takes all its draws at once.
function shaped!(shape, rng::AbstractRNG, a::AbstractArray{T}) where {T}
    a isa Array{Float64} && length(a) >= 7 || return fill_by!(() -> shaped(shape, rng, T), a)
    fill_random!(generator_of(rng), a, UInt64)
    for at in eachindex(a)
        @inbounds a[at] = shape(rng, mantissa_of(bits_of(a[at])))
    end
    a
end

@inline randn(args...) = shaped(normal_from, args...)
@inline randexp(args...) = shaped(exponential_from, args...)
randn!(rng::AbstractRNG, a::AbstractArray) = shaped!(normal_from, rng, a)
randexp!(rng::AbstractRNG, a::AbstractArray) = shaped!(exponential_from, rng, a)
randn!(a::AbstractArray) = randn!(TaskLocalRNG(), a)
randexp!(a::AbstractArray) = randexp!(TaskLocalRNG(), a)
