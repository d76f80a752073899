# Counting and moving the bits of integers.

export count_ones, count_zeros, leading_zeros, leading_ones, trailing_zeros, trailing_ones, bitrotate, bitreverse,
    bswap, nand, nor, ⊼, ⊽, iseven, isodd, ispow2

const ⊼ = nand
const ⊽ = nor

count_ones(x::BitInteger) = cast_number(Int, count_ones_int(x))
leading_zeros(x::BitInteger) = cast_number(Int, leading_zeros_int(x))
trailing_zeros(x::BitInteger) = cast_number(Int, trailing_zeros_int(x))
count_zeros(x::Integer) = count_ones(~x)
leading_ones(x::Integer) = leading_zeros(~x)
trailing_ones(x::Integer) = trailing_zeros(~x)
significant_bits(x::BitInteger) = bit_count(typeof(x)) - leading_zeros(x)

nand(xs...) = ~(&)(xs...)
nor(xs...) = ~(|)(xs...)

function bitrotate(x::BitInteger, n::Integer)
    last_bit = bit_count(typeof(x)) - 1
    x << (n % Int & last_bit) | x >>> (-(n % Int) & last_bit)
end

# Swaps neighbouring groups of `size` bits, then of twice as many, up to the two halves.
function reverse_groups(x::T, size::Int) where {T<:BitInteger}
    size == bit_count(T) && return x
    low = (typemax(UInt64) ÷ (one(UInt64) << size + 1)) % T
    reverse_groups((x & low) << size | (x >>> size) & low, 2size)
end
bitreverse(x::BitInteger) = reverse_groups(x, 1)
bswap(x::BitInteger) = reverse_groups(x, 8)

isodd(n::Union{BitInteger,Bool}) = cast_number(Bool, n)
iseven(n::Union{BitInteger,Bool}) = !isodd(n)
isodd(x::Real) = isinteger(x) && !iszero(rem(x, 2))
iseven(x::Real) = isinteger(x) && iszero(rem(x, 2))
ispow2(n::BitInteger) = (n > 0) & (count_ones(n) == 1)
ispow2(x::Rational) = ispow2(x.num) & ispow2(x.den)
ispow2(x::IEEEFloat) = significand(x) == 1
