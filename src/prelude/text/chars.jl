# Characters. A Char holds its UTF-8 bytes from the top down, so the order of its bits is that of code points.

export Char, AbstractChar, codepoint, isascii, isdigit, isxdigit, isletter, isnumeric, isspace, ispunct, iscntrl, isprint,
    isuppercase, islowercase, uppercase, lowercase, titlecase, textwidth, isvalid

char_bits(c::Char) = cast_bits(UInt32, c)
ascii_char(byte::UInt8) = cast_bits(Char, shl_int(cast_number(UInt32, byte), 0x00000018))

push_char!(bytes::Vector{UInt8}, c::Char) =
    isascii(c) ? array_push!(bytes, cast_number(UInt8, lshr_int(char_bits(c), 0x00000018))) : append_plain!(bytes, c)

Char(c::Char) = c
function Char(n::Number)
    point = UInt32(n)
    point < 0x80 ? cast_bits(Char, point << 24) : encode_char(point)
end

@noinline function encode_char(point::UInt32)
    check(point < 0x00200000, CodePointError, point)
    spread = (point & 0x3f) | ((point << 2) & 0x3f00) | ((point << 4) & 0x003f0000) | ((point << 6) & 0x3f000000)
    bits = point < 0x0800 ? (spread << 16) | 0xc0800000 :
           point < 0x00010000 ? (spread << 8) | 0xe0808000 : spread | 0xf0808080
    cast_bits(Char, bits)
end

codepoint(c::Char) = isascii(c) ? char_bits(c) >> 24 : decode_char(c)

@noinline function decode_char(c::Char)
    check(is_well_formed(c), InvalidCharError, c)
    count = ncodeunits(c)
    bits = (char_bits(c) & (0xffffffff >> count)) >> (32 - 8count)
    (bits & 0x3f) | ((bits & 0x3f00) >> 2) | ((bits & 0x003f0000) >> 4) | ((bits & 0x3f000000) >> 6)
end

is_well_formed(c::Char) = isascii(c) || (leading_ones(char_bits(c)) == ncodeunits(c) > 1)
isvalid(c::Char) = is_well_formed(c) && !(0xd800 <= codepoint(c) <= 0xdfff) && codepoint(c) <= 0x0010ffff &&
    Char(codepoint(c)) === c
ncodeunits(c::Char) = max(1, 4 - (trailing_zeros(char_bits(c)) >> 3))

(::Type{T})(c::Char) where {T<:Number} = T(codepoint(c))
convert(::Type{Char}, n::Number) = Char(n)
convert(::Type{T}, c::Char) where {T<:Number} = T(c)
rem(c::Char, ::Type{T}) where {T<:Integer} = codepoint(c) % T

isless(a::Char, b::Char) = ult_int(char_bits(a), char_bits(b))
hash(c::Char, h::UInt) = hash(char_bits(c), h + 0x00000000d4d64234)
-(a::Char, b::Char) = Int(a) - Int(b)
-(c::Char, n::Integer) = Char(Int(c) - n)
+(c::Char, n::Integer) = Char(Int(c) + n)
+(n::Integer, c::Char) = c + n
typemin(::Type{Char}) = '\0'
typemax(::Type{Char}) = cast_bits(Char, 0xffffffff)

# A character is a collection of itself.
length(::Char) = 1
size(::Char) = ()
eltype(::Type{Char}) = Char
iterate(c::Char, done::Bool=false) = done ? nothing : (c, true)
first(c::Char) = c
last(c::Char) = c
in(a::Char, b::Char) = a === b

# Unicode's general categories as utf8proc numbers them: letters 1 to 5, marks 6 to 8, numbers 9 to 11,
# punctuation 12 to 18, symbols 19 to 22, and spaces 23.
category(c::Char) = is_well_formed(c) ? unicode_category(Int(c)) : 0

isascii(c::Char) = ult_int(char_bits(c), 0x80000000)
isdigit(c::Char) = '0' <= c <= '9'
isxdigit(c::Char) = isdigit(c) || 'a' <= c <= 'f' || 'A' <= c <= 'F'
isletter(c::Char) = isascii(c) ? ('a' <= c <= 'z' || 'A' <= c <= 'Z') : 1 <= category(c) <= 5
isnumeric(c::Char) = 9 <= category(c) <= 11
ispunct(c::Char) = 12 <= category(c) <= 18
isprint(c::Char) = 1 <= category(c) <= 23
iscntrl(c::Char) = c <= '\x1f' || '\x7f' <= c <= '\u9f'
isspace(c::Char) = c === ' ' || '\t' <= c <= '\r' || (!isascii(c) && (c === '\u85' || category(c) == 23))
isuppercase(c::Char) = isascii(c) ? 'A' <= c <= 'Z' : is_well_formed(c) && unicode_has_case(Int(c), true)
islowercase(c::Char) = isascii(c) ? 'a' <= c <= 'z' : is_well_formed(c) && unicode_has_case(Int(c), false)

flip_ascii_case(c::Char) = cast_bits(Char, xor_int(char_bits(c), 0x20000000))
uppercase(c::Char) = isascii(c) ? ('a' <= c <= 'z' ? flip_ascii_case(c) : c) : Char(unicode_case(Int(c), true))
lowercase(c::Char) = isascii(c) ? ('A' <= c <= 'Z' ? flip_ascii_case(c) : c) : Char(unicode_case(Int(c), false))
titlecase(c::Char) = uppercase(c)
textwidth(c::Char) = string_width(plain_text(c))
