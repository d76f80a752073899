# Pairs, dictionaries, sets, and other wrappers on one line.

# A pair whose type is not evident from its parts is shown as a call, and so needs no parentheses.
shows_as_arrow(io::IO, x) = false
shows_as_arrow(io::IO, p::Pair) = has_exact_fields(p) || stated_type(io) === typeof(p)

@opaque function show_by_kind(io::IO, p::Pair)::Nothing
    shows_as_arrow(io, p) || return show_default(io, p)
    show_pair_side(field_context(io, p, 1), p.first)
    put_plain(io, is_compact(io) ? "=>" : " => ")
    show_pair_side(field_context(io, p, 2), p.second)
end

function show_pair_side(io::IO, x)
    is_wrapped = shows_as_arrow(io, x) || (is_declared_function(x) && first(string(x)) in "+-*/\\^%<>=!&|∘")
    is_wrapped && put_plain(io, '(')
    show(io, x)
    is_wrapped && put_plain(io, ')')
    nothing
end

@opaque function show_by_kind(io::IO, d::AbstractDict)::Nothing
    is_stated = is_eltype_stated(io, d)
    is_brief = is_stated || (!isempty(d) && is_evident(keytype(d)) && is_evident(valtype(d)))
    print(io, is_brief ? type_family(typeof(d)) : typeof(d), '(')
    if !show_if_circular(io, d)
        inner = inside(io, d, eltype(d))
        for (i, entry) in enumerate(d)
            i > 1 && put_plain(io, ", ")
            show(inner, entry)
            i == 10 && is_limited(io) && (put_plain(io, '…'); break)
        end
    end
    put_plain(io, ')')
end

@opaque function show_by_kind(io::IO, s::AbstractSet)::Nothing
    s isa KeySet && return show_as_vector(io, s)
    s isa Set || return show_default(io, s)
    isempty(s) && return print(io, stated_type(io) === typeof(s) ? "Set" : typeof(s), "()")
    put_plain(io, "Set(")
    show_as_vector(io, s)
    put_plain(io, ')')
end
@opaque show_by_kind(io::IO, values::ValueIterator)::Nothing = show_as_vector(io, values)

@opaque show_by_kind(io::IO, f::ComposedFunction)::Nothing =
    f.outer === (!) ? print(io, '!', f.inner isa ComposedFunction ? "($(f.inner))" : f.inner) :
    print(io, f.outer, " ∘ ", f.inner)
@opaque show_by_kind(io::IO, f::Splat)::Nothing = print(io, "splat(", f.f, ')')
@opaque show_by_kind(io::IO, x::Some)::Nothing = print(io, "Some(", repr(x.value; context=io), ')')
@opaque show_by_kind(io::IO, items::Enumerate)::Nothing = print(io, "enumerate(", repr(items.itr), ')')
@opaque show_by_kind(io::IO, items::Zip)::Nothing = print(io, "zip(", join(map(repr, items.is), ", "), ')')
