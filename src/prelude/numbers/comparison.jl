# Total order, equality for keys, hashes, and approximate equality.

export isless, isequal, hash, cmp, isapprox, ≈, ≉, minmax, clamp

const ≈ = isapprox

isless(x::Real, y::Real) = x < y
isless(x::T, y::T) where {T<:IEEEFloat} = !isnan(x) & (isnan(y) | (float_rank(x) < float_rank(y)))
isless(x::AbstractFloat, y::AbstractFloat) = is_ordered_before(x, y)
isless(x::AbstractFloat, y::Real) = is_ordered_before(x, y)
isless(x::Real, y::AbstractFloat) = is_ordered_before(x, y)
is_ordered_before(x, y) = (x < y) | (!isnan(x) & (isnan(y) | (signbit(x) & !signbit(y))))

isequal(x::AbstractFloat, y::AbstractFloat) = is_same_key(x, y)
isequal(x::AbstractFloat, y::Real) = is_same_key(x, y)
isequal(x::Real, y::AbstractFloat) = is_same_key(x, y)
is_same_key(x, y) = (isnan(x) & isnan(y)) | ((x == y) & (signbit(x) == signbit(y)))

cmp(x, y) = isless(x, y) ? -1 : isless(y, x) ? 1 : 0
minmax(x::Real, y::Real) = (min(x, y), max(x, y))

function clamp(x, low, high)
    T = promote_type(typeof(x), typeof(low), typeof(high))
    x > high ? convert(T, high) : x < low ? convert(T, low) : convert(T, x)
end
clamp(x::Real, ::Type{T}) where {T<:Integer} = x > typemax(T) ? typemax(T) : x < typemin(T) ? typemin(T) : convert(T, x)
clamp(x::Integer, r::AbstractUnitRange{<:Integer}) = clamp(x, first(r), last(r))

# Thomas Wang's 64-bit mix.
function mix_bits(key::UInt64)
    key = add_int(not_int(key), shl_int(key, 21))
    key = mul_int(xor_int(key, lshr_int(key, 24)), 0x0000000000000109)
    key = mul_int(xor_int(key, lshr_int(key, 14)), 0x0000000000000015)
    mul_int(xor_int(key, lshr_int(key, 28)), 0x0000000080000001)
end

# Equal numbers hash alike, whatever their types.
hash(n::Union{BitInteger,Bool}, h::UInt) = mix_bits(n % UInt64) - 3h
function hash(x::IEEEFloat, h::UInt)
    holds_exactly(Int64, x) & (bits_of(x) != bits_of(-zero(x))) && return hash(cast_number(Int64, x), h)
    holds_exactly(UInt64, x) & (x > 0) && return hash(cast_number(UInt64, x), h)
    hash(bits_of(isnan(x) ? NaN : Float64(x)), h)
end

rtoldefault(::Type{T}) where {T<:Real} = T <: AbstractFloat ? sqrt(eps(T)) : 0
function rtoldefault(x::Union{T,Type{T}}, y::Union{S,Type{S}}, atol::Real) where {T<:Number,S<:Number}
    tolerance = max(rtoldefault(real(T)), rtoldefault(real(S)))
    atol > 0 ? zero(tolerance) : tolerance
end

function isapprox(x::Number, y::Number; atol::Real=0, rtol::Real=rtoldefault(x, y, atol), nans::Bool=false, norm=abs)
    x == y && return true
    isfinite(x) && isfinite(y) || return nans && isnan(x) && isnan(y)
    distance = x isa Integer && y isa Integer ? unsigned(x < y ? y - x : x - y) : x - y
    norm(distance) <= max(atol, rtol * max(norm(x), norm(y)))
end
isapprox(y; options...) = x -> isapprox(x, y; options...)
≉(x, y; options...) = !isapprox(x, y; options...)
