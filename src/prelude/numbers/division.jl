# Quotients and remainders, in each direction of rounding.

export div, rem, mod, fld, cld, ÷, %, divrem, fldmod, mod1, fld1, fldmod1

const ÷ = div
const % = rem

# A positive divisor needs no other test.
function div(x::T, y::T) where {T<:BitInteger}
    y > zero(T) || check((y != zero(T)) & ((x != typemin(T)) | (y != cast_number(T, -1))), DivideError)
    div_int(x, y)
end

# The processor would trap on `typemin % -1`.
function rem(x::T, y::T) where {T<:BitInteger}
    y > zero(T) && return rem_int(x, y)
    check(y != zero(T), DivideError)
    y == cast_number(T, -1) ? zero(T) : rem_int(x, y)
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

div(x::Bool, y::Bool) = (check(y, DivideError); x)
rem(x::Bool, y::Bool) = (check(y, DivideError); false)
mod(x::Bool, y::Bool) = rem(x, y)
fld(x::Bool, y::Bool) = div(x, y)
cld(x::Bool, y::Bool) = div(x, y)

rem(x::T, y::T) where {T<:IEEEFloat} = rem_float(x, y)
function mod(x::T, y::T) where {T<:IEEEFloat}
    r = rem(x, y)
    r == zero(T) ? copysign(r, y) : (r > zero(T)) != (y > zero(T)) ? r + y : r
end
div(x::Float64, y::Float64) = round_float((x - rem(x, y)) / y)
fld(x::Float64, y::Float64) = round_float((x - mod(x, y)) / y)
cld(x::Float64, y::Float64) = round_float((x - mod(x, -y)) / y)

# In the next wider type, a quotient does not round to a whole number that it is not.
div(x::T, y::T) where {T<:NarrowFloat} = T(trunc_float(widen(x) / widen(y)))
fld(x::T, y::T) where {T<:NarrowFloat} = T(floor_float(widen(x) / widen(y)))
cld(x::T, y::T) where {T<:NarrowFloat} = T(ceil_float(widen(x) / widen(y)))

div(x::Real, y::Real) = ((a, b) = promoted(div, x, y); div(a, b))
rem(x::Real, y::Real) = ((a, b) = promoted(rem, x, y); rem(a, b))
mod(x::Real, y::Real) = ((a, b) = promoted(mod, x, y); mod(a, b))
fld(x::Real, y::Real) = ((a, b) = promoted(fld, x, y); fld(a, b))
cld(x::Real, y::Real) = ((a, b) = promoted(cld, x, y); cld(a, b))

function div(x::Real, y::Real, mode::RoundingMode)
    mode === RoundToZero && return div(x, y)
    mode === RoundDown && return fld(x, y)
    mode === RoundUp && return cld(x, y)
    quotient, remainder = divrem(x, y)
    is_below_zero = signbit(x) != signbit(y)
    rounds_away(mode, quotient, abs(remainder), abs(y) - abs(remainder), is_below_zero) || return quotient
    is_below_zero ? quotient - one(quotient) : quotient + one(quotient)
end

# Whether a quotient that was cut towards zero moves on, given its distances to the two multiples around it.
function rounds_away(mode::RoundingMode, quotient, behind, ahead, is_below_zero::Bool)
    iszero(behind) && return false
    mode === RoundFromZero && return true
    behind == ahead || return behind > ahead
    mode === RoundNearest ? isodd(quotient) : mode === RoundNearestTiesAway || !is_below_zero
end

function rem(x::Real, y::Real, mode::RoundingMode)
    mode === RoundToZero && return rem(x, y)
    mode === RoundDown && return mod(x, y)
    mode === RoundUp && return mod(x, -y)
    remainder = rem(x, y)
    div(x, y, mode) == div(x, y) || isnan(remainder) ? remainder : remainder - copysign(y, x)
end

divrem(x, y) = (div(x, y), rem(x, y))
divrem(x, y, mode::RoundingMode) = (div(x, y, mode), rem(x, y, mode))
fldmod(x, y) = (fld(x, y), mod(x, y))
mod1(x::Real, y::Real) = ((a, b) = promote(x, y); r = mod(a, b); ifelse(iszero(r), b, r))
fld1(x::Real, y::Real) = ((a, b) = promote(x, y); a isa Integer ? cld(+a, +b) : fld(a - mod1(a, b) + b, b))
fldmod1(x, y) = (fld1(x, y), mod1(x, y))
mod(n::Integer, r::AbstractUnitRange{<:Integer}) = mod(n - first(r), length(r)) + first(r)
