# Numbers that are made of other numbers.

@opaque function show_by_kind(io::IO, z::Complex)::Nothing
    re, im = z.re, z.im
    z isa Complex{Bool} && return put_plain(io, !re && im ? "im" : string("Complex(", re, ",", im, ")"))
    is_minus = signbit(im) && !isnan(im)
    show(io, re)
    put_plain(io, is_compact(io) ? (is_minus ? "-" : "+") : (is_minus ? " - " : " + "))
    if is_minus && im isa BitSigned
        put_plain(io, unsigned(-im))
    else
        show(io, is_minus ? -im : im)
    end
    put_plain(io, im isa Signed || (im isa AbstractFloat && isfinite(im)) || im isa Unsigned ? "im" : "*im")
end

@opaque function show_by_kind(io::IO, q::Rational)::Nothing
    show(io, q.num)
    isone(q.den) && stated_type(io) <: Rational && return nothing
    put_plain(io, "//")
    show(io, q.den)
end

@opaque show_by_kind(io::IO, ::Irrational{name}) where {name} = put_plain(io, name)
