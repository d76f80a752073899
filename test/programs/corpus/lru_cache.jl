# A least-recently-used cache on a circular linked list, with keys that define their own equality.
mutable struct Link{K,V}
    before::Link{K,V}
    after::Link{K,V}
    key::K
    value::V
    function Link{K,V}() where {K,V}
        link = new{K,V}()
        link.before = link.after = link
    end
end

function unlink!(link)
    link.before.after, link.after.before = link.after, link.before
    link
end

struct Cache{K,V}
    capacity::Int
    head::Link{K,V}
    links::Dict{K,Link{K,V}}
end
Cache{K,V}(capacity) where {K,V} = Cache(capacity, Link{K,V}(), Dict{K,Link{K,V}}())

Base.length(cache::Cache) = length(cache.links)
Base.iterate(cache::Cache, link=cache.head.after) = link === cache.head ? nothing : (link.key => link.value, link.after)

function Base.get!(compute::Function, cache::Cache{K,V}, key) where {K,V}
    link = get(cache.links, key, nothing)
    if link === nothing
        length(cache) == cache.capacity && delete!(cache.links, unlink!(cache.head.before).key)
        link = cache.links[key] = Link{K,V}()
        link.key, link.value = key, compute()
    end
    unlink!(link)
    link.before, link.after = cache.head, cache.head.after
    link.before.after = link.after.before = link
    link.value
end

struct Caseless
    text::String
end
Base.:(==)(a::Caseless, b::Caseless) = lowercase(a.text) == lowercase(b.text)
Base.hash(a::Caseless, h::UInt) = hash(lowercase(a.text), h)

lengths = Cache{Caseless,Int}(3)
for word in split("red green RED blue cyan Green BLUE")
    missed = false
    get!(lengths, Caseless(word)) do
        missed = true
        length(word)
    end
    println(rpad(word, 6), missed ? "miss " : "hit  ", [key.text for (key, _) in lengths])
end
println(first(lengths), " ", isdefined(lengths.head, :key))

for capacity in (3, 50)
    cache, computed = Cache{Int,Int}(capacity), 0
    fib(n) = n < 2 ? n : get!(() -> (computed += 1; fib(n - 1) + fib(n - 2)), cache, n)
    println(capacity, ": ", fib(20), " with ", computed, " computed")
end
try
    lengths.head.key
catch e
    println(e)
end
