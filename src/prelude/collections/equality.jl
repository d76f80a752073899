# Equality, order and hashes of values in general, and of sequences by their elements.

export isequal, isless, cmp, hash, in, ∈, ∉, ∋, ∌

isequal(x, y) = x == y
min(x, y) = isless(y, x) ? y : x
max(x, y) = isless(y, x) ? x : y
minmax(x, y) = isless(y, x) ? (y, x) : (x, y)

hash(x) = hash(x, UInt(0))
hash(x, seed::UInt) = hash_identity(x, seed)

# Agrees with `===`. Plain data is taken apart here, since `objectid` would box it.
hash_identity(x::Union{BitInteger,IEEEFloat,Bool,Char}, seed::UInt) = hash(x, seed)
function hash_identity(x, seed::UInt)
    is_small_record = type_is_bits(typeof(x)) && 0 < nfields(x) <= LONGEST_SPREAD
    is_small_record ? fold_fields((h, field) -> hash_identity(field, h), seed, x, Val(1)) : hash(objectid(x), seed)
end

hash_in_order(items, seed::UInt) = fold_items((h, x) -> hash(x, h), hash(length(items), seed), items)

# Records compare field by field.
@inline fields_agree(same, a, b, ::Val{i}) where {i} =
    i > nfields(a) || (same(getfield(a, i), getfield(b, i)) && fields_agree(same, a, b, Val{i + 1}()))
@inline function fields_precede(less, same, a, b, ::Val{i}) where {i}
    (i > nfields(a) || i > nfields(b)) && return nfields(a) < nfields(b)
    x, y = getfield(a, i), getfield(b, i)
    same(x, y) ? fields_precede(less, same, a, b, Val{i + 1}()) : less(x, y)
end

==(a::Tuple, b::Tuple) = nfields(a) == nfields(b) && fields_agree(==, a, b, Val(1))
isequal(a::Tuple, b::Tuple) = nfields(a) == nfields(b) && fields_agree(isequal, a, b, Val(1))
<(a::Tuple, b::Tuple) = fields_precede(<, ==, a, b, Val(1))
isless(a::Tuple, b::Tuple) = fields_precede(isless, isequal, a, b, Val(1))
hash(t::Tuple, seed::UInt) = hash_in_order(t, seed)

==(a::NamedTuple, b::NamedTuple) = keys(a) === keys(b) && fields_agree(==, a, b, Val(1))
isequal(a::NamedTuple, b::NamedTuple) = keys(a) === keys(b) && fields_agree(isequal, a, b, Val(1))
<(a::NamedTuple{names}, b::NamedTuple{names}) where {names} = values(a) < values(b)
isless(a::NamedTuple{names}, b::NamedTuple{names}) where {names} = isless(values(a), values(b))
hash(nt::NamedTuple, seed::UInt) = hash(values(nt), seed)

==(a::Pair, b::Pair) = fields_agree(==, a, b, Val(1))
isequal(a::Pair, b::Pair) = fields_agree(isequal, a, b, Val(1))
isless(a::Pair, b::Pair) = fields_precede(isless, isequal, a, b, Val(1))
hash(p::Pair, seed::UInt) = hash(p.second, hash(p.first, seed))

isequal(a::AbstractArray, b::AbstractArray) = size(a) == size(b) && all(Splat(isequal), zip(a, b))
hash(a::AbstractArray, seed::UInt) = hash_in_order(a, seed)
isless(a::AbstractVector, b::AbstractVector) = cmp(a, b) < 0
function cmp(a::AbstractVector, b::AbstractVector)
    for (x, y) in zip(a, b)
        isequal(x, y) || return isless(x, y) ? -1 : 1
    end
    cmp(length(a), length(b))
end

in(x, items) = any(Fix2(==, x), items)
const ∈ = in
∉(x, items) = !in(x, items)
∋(items, x) = in(x, items)
∌(items, x) = !in(x, items)
