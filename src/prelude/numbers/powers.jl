# Powers with literal and integer exponents.

export ^

# Lowering writes `x^2` as `literal_pow(^, x, Val(2))`.
literal_pow(f, x, ::Val{p}) where {p} = f(x, p)
literal_pow(::typeof(^), x, ::Val{p}) where {p} = p < 0 ? (p == -1 ? inv(x) : inv(x)^-p) : x^p
function literal_pow(::typeof(^), x::Union{BitInteger,IEEEFloat}, ::Val{p}) where {p}
    p == 0 && return one(x)
    p == 1 && return x
    p == 2 && return x * x
    p == 3 && return x * x * x
    p == -1 && return inv(x)
    p == -2 && return (reciprocal = inv(x); reciprocal * reciprocal)
    p < 0 ? float(x)^p : x^p
end

negative_power(p) = DomainError(p, string("Cannot raise an integer x to a negative power ", p, "."))

@noinline function power_by_squaring(x, p::Integer)
    if p < 0
        check((x == one(x)) || (x == -one(x)), negative_power, p)
        p = p & one(p)
    end
    p == 0 && return one(x)
    while p & 1 == 0
        x *= x
        p >>= 1
    end
    result = x
    while (p >>= 1) > 0
        x *= x
        p & 1 == 1 && (result *= x)
    end
    result
end

^(x::Number, p::Integer) = power_by_squaring(x, p)
