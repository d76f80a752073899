# Pairs, dictionaries and sets on one line.

# A pair whose type is not evident from its parts is shown as a call, and so needs no parentheses.
shows_as_arrow(io::IO, x) = false
shows_as_arrow(io::IO, p::Pair) = has_exact_fields(p) || stated_type(io) === typeof(p)

@opaque function show(io::IO, p::Pair)::Nothing
    shows_as_arrow(io, p) || return show_default(io, p)
    show_pair_side(field_context(io, p, 1), p.first)
    put_plain(io, is_compact(io) ? "=>" : " => ")
    show_pair_side(field_context(io, p, 2), p.second)
end

function show_pair_side(io::IO, x)
    is_wrapped = shows_as_arrow(io, x) || (x isa Function && !isidentifier(string(x)) && is_named_function(x))
    is_wrapped && put_plain(io, '(')
    (!type_is_bits(typeof(x)) && show_if_circular(io, x)) || show(io, x)
    is_wrapped && put_plain(io, ')')
    nothing
end

@opaque function show(io::IO, d::AbstractDict)::Nothing
    is_stated = is_eltype_stated(io, d)
    is_brief = is_stated || (!isempty(d) && is_evident(keytype(d)) && is_evident(valtype(d)))
    print(io, is_brief ? nameof(typeof(d)) : typeof(d), '(')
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

@opaque function show(io::IO, s::Set)::Nothing
    isempty(s) && return print(io, stated_type(io) === typeof(s) ? "Set" : typeof(s), "()")
    put_plain(io, "Set(")
    inner = open_elements(io, s)
    put_plain(io, '[')
    show_run(inner, collect(s), 1, 1, length(s), ", ", 10, 20)
    put_plain(io, "])")
end
