# Streams, and values as text. These methods are opaque, so a caller's compilation stops at them.

export IO, IOBuffer, String, AbstractString, Char, AbstractChar, stdout, stderr, print, println, show, string, sprint, repr

abstract type IO end

struct StandardStream <: IO
    number::Int
end
const stdout = StandardStream(1)
const stderr = StandardStream(2)

mutable struct IOBuffer <: IO
    pieces::Vector{String}
end
IOBuffer() = IOBuffer(Vector{String}(undef, 0))

# Values whose text the runtime writes.
const Plain = Union{BitInteger,IEEEFloat,Bool,String,Symbol,Char,Nothing,Type,Module}

@opaque print(io::StandardStream, s::String)::Nothing = write_text(io.number, s)
@opaque print(io::IOBuffer, s::String)::Nothing = (push!(io.pieces, s); nothing)
@opaque print(io::IO, x::Plain)::Nothing = print(io, plain_text(x))
@opaque print(io::IO, x)::Nothing = (show(io, x); nothing)
@opaque function print(io::IO, items...)::Nothing
    for x in items
        print(io, x)
    end
end
@opaque print(items...)::Nothing = print(stdout, items...)
@opaque println(io::IO, items...)::Nothing = print(io, items..., "\n")
@opaque println(items...)::Nothing = print(stdout, items..., "\n")

@opaque show(io::IO, x) = print(io, literal_text(x))
@opaque show(x)::Nothing = (show(stdout, x); nothing)
@opaque show_named(name::String, x)::Nothing = println(name, " = ", repr(x))

@opaque function sprint(f, args...)::String
    io = IOBuffer()
    f(io, args...)
    string_concat(io.pieces...)
end
@opaque string(items...)::String = sprint(print, items...)
@opaque repr(x)::String = sprint(show, x)
