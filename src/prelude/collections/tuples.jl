# Tuples, and the unpacking of any collection into one.

export length, getindex, iterate, first, last, isempty, firstindex, lastindex

length(t::Tuple) = nfields(t)
getindex(t::Tuple, i::Int) = getfield(t, i)
firstindex(::Tuple) = 1
lastindex(t::Tuple) = nfields(t)
isempty(t::Tuple) = t === ()
first(t::Tuple) = t[1]
last(t::Tuple) = t[nfields(t)]
iterate(t::Tuple, i::Int=1) = i > nfields(t) ? nothing : (getfield(t, i), i + 1)

without_first(_, rest...) = rest
tail(t::Tuple) = without_first(t...)

# `a, b = x` reads the fields of `destructure(x, Val(2))`.
destructure(t::Tuple, ::Val) = t
destructure(x, count::Val) = take_leading(x, iterate(x), count, 1)

function take_leading(x, next, ::Val{n}, position::Int) where {n}
    next === nothing && throw(BoundsError(x, position))
    n == 1 ? (next[1],) : (next[1], take_leading(x, iterate(x, next[2]), Val{n - 1}(), position + 1)...)
end
