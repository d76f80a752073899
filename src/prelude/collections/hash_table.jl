# The table behind Dict and IdDict. Entries lie in the order of their insertion, and a linearly probed index finds them.

export Dict, IdDict, getindex, setindex!, get, get!, getkey, haskey, delete!, pop!, empty!, sizehint!, copy

# A slot is 0, or an entry's tag in the high half and its number in the low half. A tag is 31 bits of the key's hash
# and a set bit; a deleted entry's is 0.
mutable struct HashTable{K,V,by_identity}
    slots::Vector{UInt64}
    tags::Vector{UInt32}
    keys::Vector{K}
    vals::Vector{V}
    oldest::Int # no entry before this one is alive
    used::Int
    count::Int
end
HashTable{K,V,I}(room::Int) where {K,V,I} = HashTable{K,V,I}(
    fill(UInt64(0), 2room), Vector{UInt32}(undef, room), Vector{K}(undef, room), Vector{V}(undef, room), 1, 0, 0)

const SMALLEST_TABLE = 4
const LARGEST_TABLE = 1 << 30

struct Dict{K,V} <: AbstractDict{K,V}
    table::HashTable{K,V,false}
    Dict{K,V}(table::HashTable) where {K,V} = new(table)
end
struct IdDict{K,V} <: AbstractDict{K,V}
    table::HashTable{K,V,true}
    IdDict{K,V}(table::HashTable) where {K,V} = new(table)
end
const Hashed{K,V} = Union{Dict{K,V},IdDict{K,V}}

Dict{K,V}() where {K,V} = Dict{K,V}(HashTable{K,V,false}(SMALLEST_TABLE))
IdDict{K,V}() where {K,V} = IdDict{K,V}(HashTable{K,V,true}(SMALLEST_TABLE))

# A user's `hash` may vary in a few bits only, which the product spreads.
@inline function tag_of(::HashTable{K,V,by_identity}, key) where {K,V,by_identity}
    code = by_identity ? objectid(key) : hash(key)::UInt
    or_int(lshr_int(mul_int(code, 0x9e3779b97f4a7c15), 33), 0x0000000080000000)
end
slot_tag(slot::UInt64) = lshr_int(slot, 32)
slot_entry(slot::UInt64) = cast_number(Int, cast_number(UInt32, slot))
home_position(slots, tag::UInt64) = add_int(and_int(cast_bits(Int, tag), sub_int(length(slots), 1)), 1)
next_position(slots, position::Int) = add_int(and_int(position, sub_int(length(slots), 1)), 1)

# The key's entry, or 0.
@inline function find_entry(t::HashTable{K,V,by_identity}, key, tag::UInt64=tag_of(t, key)) where {K,V,by_identity}
    slots = t.slots
    position = home_position(slots, tag)
    while true
        slot = @inbounds slots[position]
        slot === UInt64(0) && return 0
        if slot_tag(slot) === tag
            held = t.keys[slot_entry(slot)]
            (held === key || (!by_identity && isequal(key, held))) && return slot_entry(slot)
        end
        position = next_position(slots, position)
    end
end

@inline function index_entry!(slots::Vector{UInt64}, tag::UInt64, entry::Int)
    position = home_position(slots, tag)
    @inbounds while slots[position] !== UInt64(0)
        position = next_position(slots, position)
    end
    @inbounds slots[position] = or_int(shl_int(tag, 32), cast_bits(UInt64, entry))
end

function append_entry!(t::HashTable, key, value, tag::UInt64)
    t.used == length(t.tags) && rebuild!(t, t.count < 1 << 15 ? 4t.count : 2t.count)
    entry = t.used + 1
    @inbounds t.keys[entry], t.vals[entry], t.tags[entry] = key, value, cast_number(UInt32, tag)
    index_entry!(t.slots, tag, entry)
    t.used = entry
    t.count += 1
    nothing
end

# Moves the live entries to new storage, with room for at least `wanted`.
@noinline function rebuild!(t::HashTable{K,V}, wanted::Int) where {K,V}
    check(wanted <= LARGEST_TABLE, OutOfMemoryError)
    room = SMALLEST_TABLE
    while room < wanted
        room *= 2
    end
    fresh = typeof(t)(room)
    entry = 0
    @inbounds for old in t.oldest:t.used
        tag = t.tags[old]
        tag === UInt32(0) && continue
        entry += 1
        fresh.keys[entry], fresh.vals[entry], fresh.tags[entry] = t.keys[old], t.vals[old], tag
        index_entry!(fresh.slots, cast_number(UInt64, tag), entry)
    end
    t.slots, t.tags, t.keys, t.vals, t.oldest, t.used = fresh.slots, fresh.tags, fresh.keys, fresh.vals, 1, entry
    t
end

# Later slots of the same run move back into the hole, so that no search has to step over deleted ones.
function delete_entry!(t::HashTable, entry::Int)
    slots, mask = t.slots, length(t.slots) - 1
    hole = home_position(slots, cast_number(UInt64, t.tags[entry]))
    while slot_entry(slots[hole]) != entry
        hole = next_position(slots, hole)
    end
    position = next_position(slots, hole)
    while slots[position] !== UInt64(0)
        if (position - home_position(slots, slot_tag(slots[position]))) & mask >= (position - hole) & mask
            slots[hole], hole = slots[position], position
        end
        position = next_position(slots, position)
    end
    slots[hole], t.tags[entry] = UInt64(0), UInt32(0)
    t.count -= 1
    t.oldest = live_entry(t, t.oldest)
    nothing
end

# The first live entry from this one on, or one past the last.
@inline function live_entry(t::HashTable, entry::Int)
    while entry <= t.used && t.tags[entry] === UInt32(0)
        entry += 1
    end
    entry
end

function stored_key(t::HashTable{K,V,by_identity}, key) where {K,V,by_identity}
    key isa K && return key
    by_identity && throw(TypeError(:IdDict, "key", K, key))
    converted = convert(K, key)::K
    check(isequal(converted, key), invalid_key, key, K)
    converted
end
invalid_key(key, K) = ArgumentError("$(repr(key)) is not a valid key for type $K")

length(d::Hashed) = d.table.count
@inline function iterate(d::Hashed{K,V}, from::Int=d.table.oldest) where {K,V}
    t = d.table
    entry = live_entry(t, from)
    entry > t.used ? nothing : (Pair{K,V}(t.keys[entry], t.vals[entry]), entry + 1)
end

haskey(d::Hashed, key) = find_entry(d.table, key) != 0
get(d::Hashed, key, default) = (entry = find_entry(d.table, key); entry == 0 ? default : d.table.vals[entry])
getkey(d::Hashed, key, default) = (entry = find_entry(d.table, key); entry == 0 ? default : d.table.keys[entry])
function getindex(d::Hashed, key)
    entry = find_entry(d.table, key)
    check(entry != 0, KeyError, key)
    d.table.vals[entry]
end

function setindex!(d::Hashed{K,V}, value, key) where {K,V}
    t = d.table
    held, converted = stored_key(t, key), convert(V, value)::V
    tag = tag_of(t, held)
    entry = find_entry(t, held, tag)
    if entry == 0
        append_entry!(t, held, converted, tag)
    else
        t.keys[entry], t.vals[entry] = held, converted
    end
    d
end

get!(d::Hashed, key, default) = get!(() -> default, d, key)
function get!(make::Union{Function,Type}, d::Hashed{K,V}, key) where {K,V}
    entry = find_entry(d.table, key)
    entry == 0 || return d.table.vals[entry]
    value = convert(V, make())::V
    d[key] = value # searches again, as `make` may have changed the table
    value
end

function pop!(d::Hashed, key, default)
    entry = find_entry(d.table, key)
    entry == 0 && return default
    delete_entry!(d.table, entry)
    d.table.vals[entry]
end
delete!(d::Hashed, key) = (pop!(d, key, nothing); d)

function empty!(d::Hashed)
    t = d.table
    t.oldest, t.used, t.count = 1, 0, 0
    rebuild!(t, 0)
    d
end
sizehint!(d::Hashed, n::Integer) = (n > length(d.table.tags) && rebuild!(d.table, Int(n)); d)
function copy(d::Hashed)
    t = d.table
    typeof(d)(typeof(t)(copy(t.slots), copy(t.tags), copy(t.keys), copy(t.vals), t.oldest, t.used, t.count))
end
