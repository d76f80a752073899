# Fixed-width integers and Bool: arithmetic that wraps, and conversions that check.

export typemin, typemax, signed, unsigned, div, rem, mod, fld, cld, ÷, %, &, |, xor, ⊻, ~, <<, >>, >>>

const ÷ = div
const % = rem
const ⊻ = xor

bit_count(::Type{T}) where {T} = 8 * type_size(T)
typemin(::Type{T}) where {T<:BitUnsigned} = cast_number(T, 0)
typemax(::Type{T}) where {T<:BitUnsigned} = cast_number(T, -1)
typemin(::Type{T}) where {T<:BitSigned} = shl_int(cast_number(T, 1), bit_count(T) - 1)
typemax(::Type{T}) where {T<:BitSigned} = not_int(typemin(T))
typemin(::Type{Bool}) = false
typemax(::Type{Bool}) = true
typemin(x::Real) = typemin(typeof(x))
typemax(x::Real) = typemax(typeof(x))

signed(::Type{T}) where {T<:BitInteger} =
    type_size(T) == 8 ? Int64 : type_size(T) == 4 ? Int32 : type_size(T) == 2 ? Int16 : Int8
unsigned(::Type{T}) where {T<:BitInteger} =
    type_size(T) == 8 ? UInt64 : type_size(T) == 4 ? UInt32 : type_size(T) == 2 ? UInt16 : UInt8
signed(x::BitInteger) = cast_number(signed(typeof(x)), x)
unsigned(x::BitInteger) = cast_number(unsigned(typeof(x)), x)

is_negative(x::BitSigned) = lt_int(x, cast_number(typeof(x), 0))
is_negative(::Union{BitUnsigned,Bool}) = false

function (::Type{T})(x::S) where {T<:BitInteger,S<:BitInteger}
    y = cast_number(T, x)
    if type_size(T) < type_size(S)
        check(eq_int(cast_number(S, y), x) & (is_negative(y) == is_negative(x)), InexactError, :trunc, T, x)
    elseif (T <: Signed) != (S <: Signed) && (T <: Unsigned || type_size(T) == type_size(S))
        check(is_negative(y) == is_negative(x), InexactError, :convert, T, x)
    end
    y
end
(::Type{T})(x::Bool) where {T<:BitInteger} = cast_number(T, x)
Bool(x::Real) = (check((x == 0) | (x == 1), InexactError, :Bool, Bool, x); x == 1)
Integer(x::Integer) = x
Integer(x::Real) = Int(x)
rem(x::Union{BitInteger,Bool}, ::Type{T}) where {T<:BitInteger} = cast_number(T, x)
rem(x::Union{BitInteger,Bool}, ::Type{Bool}) = cast_number(Bool, x)
mod(x::Integer, ::Type{T}) where {T<:Integer} = rem(x, T)

+(x::T, y::T) where {T<:BitInteger} = add_int(x, y)
-(x::T, y::T) where {T<:BitInteger} = sub_int(x, y)
*(x::T, y::T) where {T<:BitInteger} = mul_int(x, y)
&(x::T, y::T) where {T<:Union{BitInteger,Bool}} = and_int(x, y)
|(x::T, y::T) where {T<:Union{BitInteger,Bool}} = or_int(x, y)
xor(x::T, y::T) where {T<:Union{BitInteger,Bool}} = xor_int(x, y)
-(x::BitInteger) = sub_int(cast_number(typeof(x), 0), x)
~(x::Union{BitInteger,Bool}) = not_int(x)
abs(x::Union{BitUnsigned,Bool}) = x

# Mixed widths wrap into the promoted type, where a conversion would throw.
function wrapped(x::T, y::S) where {T,S}
    common = promote_type(T, S)
    (cast_number(common, x), cast_number(common, y))
end

+(x::BitInteger, y::BitInteger) = ((a, b) = wrapped(x, y); add_int(a, b))
-(x::BitInteger, y::BitInteger) = ((a, b) = wrapped(x, y); sub_int(a, b))
*(x::BitInteger, y::BitInteger) = ((a, b) = wrapped(x, y); mul_int(a, b))
&(x::Union{BitInteger,Bool}, y::Union{BitInteger,Bool}) = ((a, b) = wrapped(x, y); and_int(a, b))
|(x::Union{BitInteger,Bool}, y::Union{BitInteger,Bool}) = ((a, b) = wrapped(x, y); or_int(a, b))
xor(x::Union{BitInteger,Bool}, y::Union{BitInteger,Bool}) = ((a, b) = wrapped(x, y); xor_int(a, b))

+(x::Bool, y::Bool) = Int(x) + Int(y)
-(x::Bool, y::Bool) = Int(x) - Int(y)
*(x::Bool, y::Bool) = x & y
+(x::Bool) = Int(x)
-(x::Bool) = -Int(x)

==(x::T, y::T) where {T<:Union{BitInteger,Bool}} = eq_int(x, y)
!=(x::T, y::T) where {T<:Union{BitInteger,Bool}} = not_int(eq_int(x, y))
<(x::T, y::T) where {T<:Union{BitInteger,Bool}} = lt_int(x, y)
<=(x::T, y::T) where {T<:Union{BitInteger,Bool}} = le_int(x, y)

# Where only one is signed, its sign decides before the bits do.
==(x::BitInteger, y::BitInteger) = ((a, b) = wrapped(x, y); (is_negative(x) == is_negative(y)) & eq_int(a, b))
<(x::BitInteger, y::BitInteger) =
    ((a, b) = wrapped(x, y); a isa Signed ? lt_int(a, b) : is_negative(x) | (!is_negative(y) & lt_int(a, b)))
<=(x::BitInteger, y::BitInteger) = !(y < x)

function div(x::T, y::T) where {T<:BitInteger}
    overflows = T <: Signed && (x == typemin(T)) & (y == cast_number(T, -1))
    check(!((y == zero(T)) | overflows), DivideError)
    div_int(x, y)
end

# The remainder by -1 is that by 1, and the processor would trap on `typemin % -1`.
function rem(x::T, y::T) where {T<:BitInteger}
    check(y != zero(T), DivideError)
    rem_int(x, T <: Signed ? ifelse(y == cast_number(T, -1), one(T), y) : y)
end

needs_flooring(remainder, y) = (remainder != zero(remainder)) & (is_negative(remainder) != is_negative(y))
mod(x::T, y::T) where {T<:BitInteger} = (r = rem(x, y); ifelse(needs_flooring(r, y), r + y, r))
fld(x::T, y::T) where {T<:BitInteger} = div(x, y) - needs_flooring(rem(x, y), y)
cld(x::T, y::T) where {T<:BitInteger} = (r = rem(x, y); div(x, y) + ((r != zero(T)) & !needs_flooring(r, y)))

# With mixed signs, a quotient or `rem` is signed as its dividend is, and `mod` as its divisor is.
magnitude(x::BitInteger) = unsigned(abs(x))
with_sign_of(size::BitUnsigned, x::BitSigned) = ifelse(is_negative(x), -signed(size), signed(size))
div(x::BitSigned, y::BitUnsigned) = with_sign_of(div(magnitude(x), y), x)
div(x::BitUnsigned, y::BitSigned) = unsigned(with_sign_of(div(x, magnitude(y)), y))
rem(x::BitSigned, y::BitUnsigned) = with_sign_of(rem(magnitude(x), y), x)
rem(x::BitUnsigned, y::BitSigned) = rem(x, magnitude(y))
mod(x::BitSigned, y::BitUnsigned) = (r = rem(x, y); unsigned(r) + ifelse(is_negative(r), y, zero(y)))
mod(x::BitUnsigned, y::BitSigned) = (r = signed(rem(x, y)); r + ifelse(is_negative(y) & (r != 0), y, zero(y)))
fld(x::BitSigned, y::BitUnsigned) = div(x, y) - (rem(x, y) < 0)
fld(x::BitUnsigned, y::BitSigned) = div(x, y) - (is_negative(y) & (rem(x, y) != 0))
cld(x::BitSigned, y::BitUnsigned) = div(x, y) + (rem(x, y) > 0)
cld(x::BitUnsigned, y::BitSigned) = div(x, y) + (!is_negative(y) & (rem(x, y) != 0))

div(x::Real, y::Real) = ((a, b) = promoted(div, x, y); div(a, b))
rem(x::Real, y::Real) = ((a, b) = promoted(rem, x, y); rem(a, b))
mod(x::Real, y::Real) = ((a, b) = promoted(mod, x, y); mod(a, b))
fld(x::Real, y::Real) = ((a, b) = promoted(fld, x, y); fld(a, b))
cld(x::Real, y::Real) = ((a, b) = promoted(cld, x, y); cld(a, b))

# A count of the width or more shifts every bit out, and a negative one shifts the other way.
is_within_width(x, n) = ult_int(cast_number(UInt, n), cast_number(UInt, bit_count(typeof(x))))
<<(x::BitInteger, n::BitUnsigned) = ifelse(is_within_width(x, n), shl_int(x, n), zero(x))
>>>(x::BitInteger, n::BitUnsigned) = ifelse(is_within_width(x, n), lshr_int(x, n), zero(x))
>>(x::BitUnsigned, n::BitUnsigned) = x >>> n
>>(x::BitSigned, n::BitUnsigned) = shr_int(x, ifelse(is_within_width(x, n), cast_number(Int, n), bit_count(typeof(x)) - 1))
<<(x::BitInteger, n::BitSigned) = ifelse(is_negative(n), x >> magnitude(n), x << unsigned(n))
>>(x::BitInteger, n::BitSigned) = ifelse(is_negative(n), x << magnitude(n), x >> unsigned(n))
>>>(x::BitInteger, n::BitSigned) = ifelse(is_negative(n), x << magnitude(n), x >>> unsigned(n))
<<(x::Union{BitInteger,Bool}, n::Union{BitInteger,Bool}) = +x << +n
>>(x::Union{BitInteger,Bool}, n::Union{BitInteger,Bool}) = +x >> +n
>>>(x::Union{BitInteger,Bool}, n::Union{BitInteger,Bool}) = +x >>> +n
