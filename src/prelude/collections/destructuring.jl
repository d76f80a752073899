# Unpacking any collection: into the targets of an assignment, or the arguments of a call.

# `a, b = x` reads the fields of `destructure(x, Val(2))`.
destructure(t::Union{Tuple,NamedTuple,Pair}, ::Val) = t
destructure(a::Array, count::Val) = leading_elements(a, count, Val(1))
destructure(x, count::Val) = take_leading(x, iterate(x), count, 1)[1]

@inline leading_elements(a, count::Val{n}, ::Val{i}) where {n,i} =
    i > n ? () : (a[i], leading_elements(a, count, Val{i + 1}())...)

# The first `n` items, and the state of the iteration after them.
@inline function take_leading(x, next, ::Val{n}, position::Int) where {n}
    next === nothing && throw(BoundsError(x, position))
    n == 1 && return ((next[1],), next[2])
    later, state = take_leading(x, iterate(x, next[2]), Val{n - 1}(), position + 1)
    ((next[1], later...), state)
end

# `a, b... = x` has the rest as its last field.
destructure_with_rest(t::Tuple, count::Val{n}) where {n} =
    (fields_between(t, Val(1), count)..., fields_between(t, Val{n + 1}(), Val(nfields(t))))
function destructure_with_rest(x, count::Val{n}) where {n}
    n == 0 && return (x,)
    leading, state = take_leading(x, iterate(x), count, 1)
    (leading..., remainder(x, state))
end

remainder(x, state) = Rest(x, state)
remainder(a::AbstractArray{T}, state) where {T} = collect(T, Rest(a, state))
remainder(s::AbstractString, state) = join(Rest(s, state))

splat_elements(x) = collect(Any, x)
