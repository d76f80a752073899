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

layer_of(size::Int) = size & 255 + 1
is_sure(layers::Ziggurat, size::Int) = size < @inbounds(layers.sure[layer_of(size)])
scale_of(layers::Ziggurat, size::Int) = @inbounds layers.scales[layer_of(size)]

# The lowest bit is the sign.
normal_point(bits::Int) = ifelse(isodd(bits), -(bits >> 1), bits >> 1) * scale_of(NORMAL_LAYERS, bits >> 1)
@inline normal_from(rng::AbstractRNG, bits::Int) =
    is_sure(NORMAL_LAYERS, bits >> 1) ? normal_point(bits) : normal_at_edge(rng, bits)
@noinline function normal_at_edge(rng::AbstractRNG, bits::Int)
    while !is_sure(NORMAL_LAYERS, bits >> 1)
        layer_of(bits >> 1) == 1 && return isodd(bits >> 9) ? -normal_tail(rng) : normal_tail(rng)
        is_under_curve(rng, NORMAL_LAYERS, layer_of(bits >> 1), normal_density(normal_point(bits))) && break
        bits = rand_mantissa(rng)
    end
    normal_point(bits)
end
function normal_tail(rng::AbstractRNG)
    edge = NORMAL_WIDTHS[256]
    while true
        beyond = -inv(edge) * log1p(-rand(rng))
        -2 * log1p(-rand(rng)) > beyond * beyond && return edge + beyond
    end
end

exponential_point(bits::Int) = bits * scale_of(EXPONENTIAL_LAYERS, bits)
@inline exponential_from(rng::AbstractRNG, bits::Int) =
    is_sure(EXPONENTIAL_LAYERS, bits) ? exponential_point(bits) : exponential_at_edge(rng, bits)
@noinline function exponential_at_edge(rng::AbstractRNG, bits::Int)
    while !is_sure(EXPONENTIAL_LAYERS, bits)
        layer_of(bits) == 1 && return EXPONENTIAL_WIDTHS[256] - log1p(-rand(rng))
        is_under_curve(rng, EXPONENTIAL_LAYERS, layer_of(bits), exponential_density(exponential_point(bits))) && break
        bits = rand_mantissa(rng)
    end
    exponential_point(bits)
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
shaped(shape, rng::AbstractRNG, ::Type{T}, dims::Tuple{Vararg{Integer}}) where {T} =
    shaped!(shape, rng, Array{T}(undef, dims))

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
