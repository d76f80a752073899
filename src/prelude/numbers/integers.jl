# Fixed-width integers and Bool: arithmetic that wraps, and conversions that check.

export typemin, typemax, signed, unsigned, &, |, xor, ⊻, ~, <<, >>, >>>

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
unsigned(::Type{T}) where {T<:Union{BitInteger,Bool}} = T === Bool ? UInt : unsigned_of_size(type_size(T))
unsigned_of_size(bytes::Int) = bytes == 8 ? UInt64 : bytes == 4 ? UInt32 : bytes == 2 ? UInt16 : UInt8
signed(x::BitInteger) = cast_number(signed(typeof(x)), x)
unsigned(x::BitInteger) = cast_number(unsigned(typeof(x)), x)

signed(x::Bool) = Int(x)
unsigned(x::Bool) = UInt(x)
Signed(x::Real) = x isa BitInteger ? signed(typeof(x))(x) : Int(x)
Unsigned(x::Real) = x isa BitInteger ? unsigned(typeof(x))(x) : UInt(x)

is_negative(x::BitSigned) = lt_int(x, cast_number(typeof(x), 0))
is_negative(::Union{BitUnsigned,Bool}) = false

function (::Type{T})(x::S) where {T<:BitInteger,S<:BitInteger}
    y = cast_number(T, x)
    if type_size(T) < type_size(S)
        check(eq_int(cast_number(S, y), x) & (is_negative(y) == is_negative(x)), InexactError, :trunc, T, x)
    elseif (T <: Signed) != (S <: Signed) && (T <: Unsigned || type_size(T) == type_size(S))
        check(is_negative(y) == is_negative(x), InexactError, type_size(T) == type_size(S) ? :convert : :trunc, T, x)
    end
    y
end
(::Type{T})(x::T) where {T<:BitInteger} = x
(::Type{T})(x::Bool) where {T<:BitInteger} = cast_number(T, x)
Bool(x::Real) = (check((x == 0) | (x == 1), InexactError, :Bool, Bool, x); x == 1)
Bool(x::Bool) = x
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

# A count of the width or more shifts every bit out, and a negative one shifts the other way.
is_within_width(x, n) = ult_int(cast_number(UInt, n), cast_number(UInt, bit_count(typeof(x))))
<<(x::BitInteger, n::BitUnsigned) = ifelse(is_within_width(x, n), shl_int(x, n), zero(x))
>>>(x::BitInteger, n::BitUnsigned) = ifelse(is_within_width(x, n), lshr_int(x, n), zero(x))
>>(x::BitUnsigned, n::BitUnsigned) = x >>> n
>>(x::BitSigned, n::BitUnsigned) =
    shr_int(x, ifelse(is_within_width(x, n), cast_number(Int, n), bit_count(typeof(x)) - 1))
<<(x::BitInteger, n::BitSigned) = ifelse(is_negative(n), x >> magnitude(n), x << unsigned(n))
>>(x::BitInteger, n::BitSigned) = ifelse(is_negative(n), x << magnitude(n), x >> unsigned(n))
>>>(x::BitInteger, n::BitSigned) = ifelse(is_negative(n), x << magnitude(n), x >>> unsigned(n))
<<(x::Union{BitInteger,Bool}, n::Union{BitInteger,Bool}) = +x << +n
>>(x::Union{BitInteger,Bool}, n::Union{BitInteger,Bool}) = +x >> +n
>>>(x::Union{BitInteger,Bool}, n::Union{BitInteger,Bool}) = +x >>> +n
