# Looking for text, characters and predicates in a string, and replacing them.

export occursin, contains, startswith, endswith

const Needle = Union{Utf8,Char}

# The first and last byte of the next match at or after `from`. The first is 0 if there is none.
function next_match(wanted::Utf8, s::Utf8, from::Int)
    at = string_find(s, wanted, from)
    (at, at + ncodeunits(wanted) - 1)
end
function next_match(pattern, s::Utf8, from::Int)
    while has_byte(s, from)
        c, next = iterate(s, from)::Tuple{Char,Int}
        matches_char(pattern, c) && return (from, next - 1)
        from = next
    end
    (0, 0)
end

matches_char(wanted::Char, c::Char) = wanted === c
matches_char(test::Function, c::Char) = test(c)::Bool
matches_char(choices::Union{Tuple,AbstractVector,AbstractSet}, c::Char) = c in choices

occursin(wanted::Needle, s::Utf8) = next_match(wanted, s, 1)[1] > 0
occursin(s::Utf8) = wanted -> occursin(wanted, s)
contains(s::Utf8, wanted) = occursin(wanted, s)
contains(wanted) = s -> contains(s, wanted)
in(c::Char, s::Utf8) = occursin(c, s)
in(::Utf8, ::Utf8) = error("use occursin(needle, haystack) for string containment")

has_text_at(s::Utf8, wanted::Utf8, at::Int) =
    at >= 1 && at + ncodeunits(wanted) <= ncodeunits(s) + 1 &&
    all(i -> byte_at(s, at + i - 1) === byte_at(wanted, i), 1:ncodeunits(wanted))

startswith(s::Utf8, prefix::Utf8) = has_text_at(s, prefix, 1)
startswith(s::Utf8, pattern) = !isempty(s) && matches_char(pattern, first(s))
startswith(prefix) = s -> startswith(s, prefix)
endswith(s::Utf8, suffix::Utf8) = has_text_at(s, suffix, ncodeunits(s) - ncodeunits(suffix) + 1)
endswith(s::Utf8, pattern) = !isempty(s) && matches_char(pattern, last(s))
endswith(suffix) = s -> endswith(s, suffix)

# Text is found as a range, and a character as its index.
found_at(wanted::Utf8, s::Utf8, at::Int) = at:(isempty(wanted) ? at - 1 : at + lastindex(wanted) - 1)
found_at(pattern, s::Utf8, at::Int) = at

function find_forward(pattern, s::Utf8, from::Int)
    check(1 <= from <= ncodeunits(s) + 1, BoundsError, s, from)
    at = next_match(pattern, s, from)[1]
    at == 0 ? nothing : found_at(pattern, s, at)
end

function find_backward(pattern, s::Utf8, upto::Int)
    check(0 <= upto <= ncodeunits(s) + 1, BoundsError, s, upto)
    at = thisind(s, min(upto, ncodeunits(s)))
    while at > 0
        is_match = pattern isa Utf8 ? has_text_at(s, pattern, at) : matches_char(pattern, s[at])
        is_match && last(found_at(pattern, s, at)) <= upto && return found_at(pattern, s, at)
        at = prevind(s, at)
    end
    nothing
end

findfirst(wanted::Needle, s::Utf8) = find_forward(wanted, s, 1)
findfirst(test::Function, s::Utf8) = find_forward(test, s, 1)
findnext(wanted::Needle, s::Utf8, from::Integer) = find_forward(wanted, s, Int(from))
findnext(test::Function, s::Utf8, from::Integer) = find_forward(test, s, Int(from))
findlast(wanted::Needle, s::Utf8) = find_backward(wanted, s, ncodeunits(s))
findlast(test::Function, s::Utf8) = find_backward(test, s, ncodeunits(s))
findprev(wanted::Needle, s::Utf8, upto::Integer) = find_backward(wanted, s, Int(upto))
findprev(test::Function, s::Utf8, upto::Integer) = find_backward(test, s, Int(upto))

function findall(wanted::Needle, s::Utf8; overlap::Bool=false)
    places = typeof(found_at(wanted, s, 1))[]
    at, stop = next_match(wanted, s, 1)
    while at > 0
        push!(places, found_at(wanted, s, at))
        at > ncodeunits(s) && break
        at, stop = next_match(wanted, s, overlap || stop < at ? nextind(s, at) : stop + 1)
    end
    places
end
count(wanted::Needle, s::Utf8; overlap::Bool=false) = length(findall(wanted, s; overlap))

replacement(new, pattern, old) = new
replacement(make::Function, pattern, old) = make(pattern isa Utf8 ? old : first(old))

# Of rules that match at one place, the first is used.
function replace(s::Utf8, rules::Pair...; count::Integer=typemax(Int))
    check(count >= 0, DomainError, count, "`count` must be non-negative.")
    io = IOBuffer()
    matches = [next_match(rule.first, s, 1) for rule in rules]
    copied = 0
    for _ in 1:count
        chosen = 0
        for i in eachindex(matches)
            matches[i][1] > 0 && (chosen == 0 || matches[i][1] < matches[chosen][1]) && (chosen = i)
        end
        chosen == 0 && break
        at, stop = matches[chosen]
        put_plain(io, byte_view(s, copied + 1, at - 1))
        print(io, replacement(rules[chosen].second, rules[chosen].first, byte_view(s, at, stop)))
        copied = stop
        at > ncodeunits(s) && break
        from = stop < at ? nextind(s, at) : stop + 1
        for i in eachindex(matches)
            0 < matches[i][1] < from && (matches[i] = next_match(rules[i].first, s, from))
        end
    end
    put_plain(io, byte_view(s, copied + 1, ncodeunits(s)))
    string_from_bytes(io.data)
end
