# Rounding to whole numbers, to digits, and into integer types.

export RoundingMode, RoundNearest, RoundNearestTiesAway, RoundNearestTiesUp, RoundToZero, RoundFromZero, RoundUp,
    RoundDown, floor, ceil, trunc, round, unsafe_trunc, modf

struct RoundingMode{name} end
const RoundNearest = RoundingMode{:Nearest}()
const RoundNearestTiesAway = RoundingMode{:NearestTiesAway}()
const RoundNearestTiesUp = RoundingMode{:NearestTiesUp}()
const RoundToZero = RoundingMode{:ToZero}()
const RoundFromZero = RoundingMode{:FromZero}()
const RoundUp = RoundingMode{:Up}()
const RoundDown = RoundingMode{:Down}()
const DirectedRounding = Union{RoundingMode{:Up},RoundingMode{:Down},RoundingMode{:ToZero},RoundingMode{:FromZero}}

function round_to_whole(x::IEEEFloat, ::RoundingMode{name}) where {name}
    name === :Nearest && return round_float(x)
    name === :Down && return floor_float(x)
    name === :Up && return ceil_float(x)
    name === :ToZero && return trunc_float(x)
    name === :FromZero && return copysign(ceil_float(abs(x)), x)
    name === :NearestTiesAway && return copysign(round_to_whole(abs(x), RoundNearestTiesUp), x)
    below = floor_float(x)
    copysign(ifelse(x - below >= oftype(x, 0.5), below + one(x), below), x)
end
round_to_whole(n::Integer, ::RoundingMode) = n
round_to_whole(x, mode::RoundingMode) = throw(MethodError(round, (x, mode)))

function round(x::Real, mode::RoundingMode; digits=nothing, sigdigits=nothing, base=10)
    digits === nothing && sigdigits === nothing && return round_to_whole(x, mode)
    check(digits === nothing || sigdigits === nothing, ArgumentError,
        "`round` cannot use both `digits` and `sigdigits` arguments.")
    y = float(x)
    has_exponent(y) || return y
    round_to_digits(y, mode, digits === nothing ? sigdigits - whole_digits(x, base) : digits, oftype(y, base))
end
round(x::Number; options...) = round(x, RoundNearest; options...)
floor(x::Number; options...) = round(x, RoundDown; options...)
ceil(x::Number; options...) = round(x, RoundUp; options...)
trunc(x::Number; options...) = round(x, RoundToZero; options...)

whole_digits(n::Integer, base) = ndigits(n; base)
whole_digits(x, base) =
    1 + (base == 2 ? exponent(float(x)) : floor(Int, base == 10 ? log10(abs(x)) : log(base, abs(x))))

function round_to_digits(x, mode::RoundingMode, digits::Integer, base)
    scale = base^abs(digits)
    rounded = digits < 0 ? round(x / scale, mode) * scale : round(x * scale, mode) / scale
    isfinite(rounded) ? rounded : round_beyond_range(x, mode, digits, base)
end

# A scale that overflows is applied in two halves.
@noinline function round_beyond_range(x, mode::RoundingMode, digits::Integer, base)
    digits < 0 && return copysign(mode === (x > 0 ? RoundUp : RoundDown) ? oftype(x, Inf) : zero(x), x)
    root = base^(digits / oftype(x, 2))
    rounded = round(x * root * root, mode) / root / root
    isfinite(rounded) ? rounded : x
end

round(::Type{T}, x::Number, mode::RoundingMode) where {T} = convert(T, round(x, mode))
round(::Type{T}, x::Number) where {T} = round(T, x, RoundNearest)
floor(::Type{T}, x::Number) where {T} = round(T, x, RoundDown)
ceil(::Type{T}, x::Number) where {T} = round(T, x, RoundUp)
trunc(::Type{T}, x::Number) where {T} = round(T, x, RoundToZero)
function round(::Type{T}, x::IEEEFloat, mode::RoundingMode{:ToZero}) where {T<:BitInteger}
    check(holds_exactly(T, trunc_float(x)), InexactError, :round, T, x, mode)
    cast_number(T, x)
end
unsafe_trunc(::Type{T}, x::BitReal) where {T<:BitInteger} = cast_number(T, x)

# The float on the side of `x` that the mode asks for.
function (::Type{T})(x::Real, mode::Union{typeof(RoundNearest),DirectedRounding}) where {T<:IEEEFloat}
    nearest = T(x)
    mode === RoundNearest && return nearest
    goes_up = mode === RoundUp || (mode === RoundToZero && x < 0) || (mode === RoundFromZero && x > 0)
    goes_up ? (nearest < x ? nextfloat(nearest) : nearest) : (nearest > x ? prevfloat(nearest) : nearest)
end

modf(x::IEEEFloat) = (whole = trunc(x); (copysign(ifelse(isinf(x), zero(x), x - whole), x), whole))
modf(x::Real) = (rem(x, one(x)), trunc(x))
