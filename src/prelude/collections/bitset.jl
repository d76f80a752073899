# A set of integers as one bit each, which iterates in increasing order.

export BitSet

mutable struct BitSet <: AbstractSet{Int}
    words::Vector{UInt64}
    offset::Int # the first word starts at the integer 64offset
    count::Int
    BitSet() = new(UInt64[], 0, 0)
end
BitSet(items) = union!(BitSet(), items)
empty(::BitSet, ::Type{T}=Int) where {T} = T === Int ? BitSet() : Set{T}()

word_index(s::BitSet, n::Int) = n >> 6 - s.offset + 1
word_bit(n::Int) = UInt64(1) << (n & 63)

length(s::BitSet) = s.count
in(n::Int, s::BitSet) = 1 <= word_index(s, n) <= length(s.words) && s.words[word_index(s, n)] & word_bit(n) != 0
in(x, s::BitSet) = x isa Real && isinteger(x) && typemin(Int) <= x <= typemax(Int) && Int(x) in s

function push!(s::BitSet, x::Integer)
    n = Int(x)
    n in s && return s
    isempty(s.words) && (s.offset = n >> 6)
    if word_index(s, n) < 1
        prepend!(s.words, zeros(UInt64, 1 - word_index(s, n)))
        s.offset = n >> 6
    elseif word_index(s, n) > length(s.words)
        append!(s.words, zeros(UInt64, word_index(s, n) - length(s.words)))
    end
    s.words[word_index(s, n)] |= word_bit(n)
    s.count += 1
    s
end

function delete!(s::BitSet, x)
    x in s || return s
    s.words[word_index(s, Int(x))] &= ~word_bit(Int(x))
    s.count -= 1
    s
end
empty!(s::BitSet) = (empty!(s.words); s.count = 0; s)

last(s::BitSet) = maximum(s)
pop!(s::BitSet) = pop!(s, last(s))
popfirst!(s::BitSet) = pop!(s, first(s))
pop!(s::BitSet, x, default) = x in s ? (delete!(s, x); Int(x)) : default

# The state is a word's index and those of its bits that are still to come.
function iterate(s::BitSet, (index, bits)=(0, UInt64(0)))
    while bits == 0
        index += 1
        index > length(s.words) && return nothing
        bits = s.words[index]
    end
    (64(index - 1 + s.offset) + trailing_zeros(bits), (index, bits & (bits - 1)))
end

@opaque show(io::IO, s::BitSet)::Nothing = print(io, "BitSet([", join(s, ", "), "])")
