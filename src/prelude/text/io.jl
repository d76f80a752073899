# The kinds of stream, and the one way in which text reaches each.

export IO, IOStream, IOBuffer, IOContext, stdin, stdout, stderr, devnull, flush, take!, displaysize

abstract type IO end

struct IOStream <: IO
    number::Int
    name::String
end
const stdin = IOStream(0, "<stdin>")
const stdout = IOStream(1, "<stdout>")
const stderr = IOStream(2, "<stderr>")

struct DevNull <: IO end
const devnull = DevNull()

# The position is counted back from the end, so appending need not update it.
mutable struct IOBuffer <: IO
    data::Vector{UInt8}
    unread::Int
    writable::Bool
end
IOBuffer(; sizehint=0) = IOBuffer(array_new(Vector{UInt8}, 0), 0, true)
IOBuffer(data::Vector{UInt8}) = IOBuffer(data, length(data), false)
IOBuffer(text::AbstractString) = IOBuffer(Vector{UInt8}(text))

function take!(io::IOBuffer)
    data = io.data
    io.data = array_new(Vector{UInt8}, 0)
    io.unread = 0
    data
end

# A later property hides an earlier one with its key.
mutable struct IOProperty
    key::Symbol
    value
    earlier
end

struct IOContext{T<:IO} <: IO
    io::T
    properties::Union{IOProperty,Nothing}
    IOContext{T}(io, properties) where {T} = new(io, properties)
end
IOContext(io::IO) = IOContext{typeof(bare_stream(io))}(bare_stream(io), properties_of(io))
IOContext(io::IO, like::IO) = IOContext{typeof(bare_stream(io))}(bare_stream(io), properties_of(like))
IOContext(io::IO, setting::Pair, more::Pair...) = IOContext(with_property(io, setting.first, setting.second), more...)

bare_stream(io::IO) = io
bare_stream(io::IOContext) = io.io
properties_of(::IO) = nothing
properties_of(io::IOContext) = io.properties
with_property(io::IO, key::Symbol, value) =
    IOContext{typeof(bare_stream(io))}(bare_stream(io), IOProperty(key, value, properties_of(io)))

function io_property(io::IO, key::Symbol, default)
    property = properties_of(io)
    while property !== nothing
        property.key === key && return property.value
        property = property.earlier
    end
    default
end
is_compact(io::IO) = io_property(io, :compact, false) === true

get(io::IO, key::Symbol, default) = io_property(io, key, default)
haskey(io::IO, key::Symbol) = io_property(io, key, IOProperty) !== IOProperty
getindex(io::IO, key::Symbol) = haskey(io, key) ? get(io, key, nothing) : throw(KeyError(key))
displaysize(io::IO=stdout) = io_property(io, :displaysize, (24, 80))

# Values whose text the runtime writes.
const Plain = Union{BitInteger,IEEEFloat,Bool,String,SubString{String},Symbol,Char}

put_plain(io::IOStream, items...) = stream_write(io.number, items...)
put_plain(io::IOContext, items...) = put_plain(io.io, items...)
put_plain(::DevNull, items...) = nothing
function put_plain(io::IOBuffer, items...)
    if io.writable && io.unread === 0
        append_plain!(io.data, items...)
    else
        overwrite(io, plain_text(items...))
    end
    nothing
end
function put_plain(io::IOBuffer, c::Char)
    io.writable && io.unread === 0 ? push_char!(io.data, c) : overwrite(io, plain_text(c))
    nothing
end
# A user's own stream takes bytes.
put_plain(io::IO, items...) = foreach(byte -> write(io, byte), codeunits(plain_text(items...)))

@opaque function overwrite(io::IOBuffer, text::String)::Nothing
    io.writable || throw(ArgumentError("ensureroom failed, IOBuffer is not writeable"))
    start = position(io)
    resize!(io.data, max(length(io.data), start + sizeof(text)))
    copyto!(io.data, start + 1, Vector{UInt8}(text), 1, sizeof(text))
    io.unread = length(io.data) - start - sizeof(text)
    nothing
end

flush(::IO) = nothing
flush(io::IOStream) = stream_flush(io.number)
flush(io::IOContext) = flush(io.io)
