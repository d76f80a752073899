# Integer arithmetic that reports overflow.

export add_with_overflow, sub_with_overflow, mul_with_overflow, checked_add, checked_sub, checked_mul, checked_neg,
    checked_abs

function add_with_overflow(x::T, y::T) where {T<:BitInteger}
    total = x + y
    (total, (total < x) != is_negative(y))
end
function sub_with_overflow(x::T, y::T) where {T<:BitInteger}
    difference = x - y
    (difference, (x < difference) != is_negative(y))
end
function mul_with_overflow(x::T, y::T) where {T<:BitInteger}
    low = x * y
    (low, mul_high(x, y) != ifelse(is_negative(low), ~zero(T), zero(T)))
end

overflowed(op, x, y) = OverflowError(string(x, " ", op, " ", y, " overflowed for type ", typeof(x)))
function checked(with_overflow, op, x::Integer, y::Integer)
    a, b = x isa Bool ? promote(oftype(+y, x), y) : promote(x, y)
    result, overflows = with_overflow(a, b)
    check(!overflows, overflowed, op, a, b)
    result
end
checked_add(x::Integer, y::Integer) = checked(add_with_overflow, +, x, y)
checked_sub(x::Integer, y::Integer) = checked(sub_with_overflow, -, x, y)
checked_mul(x::Integer, y::Integer) = checked(mul_with_overflow, *, x, y)
checked_neg(x::Integer) = checked_sub(zero(x), x)

no_absolute_value(x) = OverflowError(string("checked arithmetic: cannot compute |x| for x = ", x, "::", typeof(x)))
checked_abs(x::Integer) = (check(!signbit(abs(x)), no_absolute_value, x); abs(x))
