# Reading and writing bytes, lines and files.

export open, close, isopen, eof, read, read!, readline, readlines, readuntil, readchomp, eachline, countlines,
    write, position, seek, seekstart, seekend, skip, redirect_stdout

const open_modes = ("r", "r+", "w", "w+", "a", "a+")

@opaque function open(path::AbstractString, mode::AbstractString)::IOStream
    mode in open_modes || throw(ArgumentError("invalid open mode: $mode"))
    number = stream_open(checked_path(path), String(mode))
    number < 0 && throw(SystemError("opening file $(repr(path))", -number))
    IOStream(number, "<file $path>")
end
open(path::AbstractString; read::Bool=false, write::Bool=false, append::Bool=false) =
    open(path, append ? (read ? "a+" : "a") : write ? (read ? "r+" : "w") : "r")

function open(use::Function, args...; options...)
    io = open(args...; options...)
    try
        use(io)
    finally
        close(io)
    end
end

function redirect_stdout(work::Function, io::IOStream)
    before = stream_redirect(io.number)
    try
        work()
    finally
        stream_redirect(before)
    end
end
redirect_stdout(work::Function, ::DevNull) = open(io -> redirect_stdout(work, io), "/dev/null", "w")

close(io::IOStream) = stream_close(io.number)
close(io::IOBuffer) = (take!(io); io.writable = false; nothing)
isopen(io::IOStream) = stream_is_open(io.number)
eof(io::IOStream) = stream_at_end(io.number)
eof(io::IOBuffer) = io.unread == 0

position(io::IOStream) = stream_seek(io.number, 0, 1)
position(io::IOBuffer) = length(io.data) - io.unread
seek(io::IOStream, at::Integer) = (stream_seek(io.number, Int(at), 0); io)
seek(io::IOBuffer, at::Integer) = (io.unread = length(io.data) - clamp(Int(at), 0, length(io.data)); io)
seekend(io::IOStream) = (stream_seek(io.number, 0, 2); io)
seekend(io::IOBuffer) = seek(io, length(io.data))
seekstart(io::IO) = seek(io, 0)
skip(io::IO, count::Integer) = seek(io, position(io) + count)

# Up to `most` bytes.
take_text(io::IOStream, most::Int) = stream_read(io.number, most)
function take_text(io::IOBuffer, most::Int)
    start, count = position(io), clamp(most, 0, io.unread)
    io.unread -= count
    string_from_bytes(io.data[start+1:start+count])
end

take_line(io::IOStream) = stream_read_line(io.number)
function take_line(io::IOBuffer)
    newline = findnext(==(0x0a), io.data, position(io) + 1)
    take_text(io, newline === nothing ? io.unread : newline - position(io))
end

# Numbers are stored with their lowest byte first.
const Stored = Union{BitInteger,IEEEFloat,Bool}
bits_type(::Type{T}) where {T} = sizeof(T) == 1 ? UInt8 : sizeof(T) == 2 ? UInt16 : sizeof(T) == 4 ? UInt32 : UInt64
raw_bits(x::T) where {T} = x isa Bool ? UInt8(x) : cast_bits(bits_type(T), x)

read(io::IO, ::Type{String}) = take_text(io, typemax(Int))
read(io::IO, most::Integer=typemax(Int)) = Vector{UInt8}(take_text(io, max(0, Int(most))))
function read(io::IO, ::Type{T}) where {T<:Stored}
    bytes = take_text(io, sizeof(T))
    ncodeunits(bytes) == sizeof(T) || throw(EOFError())
    bits = UInt64(0)
    for i in sizeof(T):-1:1
        bits = bits << 8 | byte_at(bytes, i)
    end
    T === Bool ? bits != 0 : cast_bits(T, bits % bits_type(T))
end
function read(io::IO, ::Type{Char})
    lead = read(io, UInt8)
    first(string_from_bytes([lead]) * take_text(io, lead < 0xc0 ? 0 : leading_ones(lead) - 1))
end
read(path::AbstractString, what...) = open(io -> read(io, what...), path)
read!(io::IO, a::AbstractArray{T}) where {T} = map!(_ -> read(io, T), a, a)
readchomp(source) = chomp(read(source, String))

readline(io::IO=stdin; keep::Bool=false) = keep ? take_line(io) : String(chomp(take_line(io)))
readline(path::AbstractString; keep::Bool=false) = open(io -> readline(io; keep), path)

function readuntil(io::IO, delimiter::Needle; keep::Bool=false)
    ending = Vector{UInt8}(string(delimiter))
    bytes = UInt8[]
    while !eof(io)
        push!(bytes, read(io, UInt8))
        if length(bytes) >= length(ending) && view(bytes, length(bytes)-length(ending)+1:length(bytes)) == ending
            return String(keep ? bytes : bytes[1:end-length(ending)])
        end
    end
    String(bytes)
end

struct EachLine{T<:IO}
    stream::T
    keep::Bool
    closes::Bool
end
eachline(io::IO=stdin; keep::Bool=false) = EachLine(io, keep, false)
eachline(path::AbstractString; keep::Bool=false) = EachLine(open(path), keep, true)
eltype(::Type{<:EachLine}) = String
IteratorSize(::Type{<:EachLine}) = SizeUnknown()
function iterate(lines::EachLine, ::Nothing=nothing)
    eof(lines.stream) || return (readline(lines.stream; lines.keep), nothing)
    lines.closes && close(lines.stream)
    nothing
end
readlines(source=stdin; keep::Bool=false) = collect(eachline(source; keep))
countlines(source) = count(_ -> true, eachline(source))

const OwnStream = Union{IOStream,IOBuffer,IOContext,DevNull}

write(io::IO, text::Union{Utf8,Char}) = (put_plain(io, text); ncodeunits(text))
write(io::IO, name::Symbol) = write(io, String(name))
write(io::OwnStream, byte::UInt8) = write(io, ascii_char(byte))
write(io::IO, x::Union{BitSigned,UInt16,UInt32,UInt64,IEEEFloat,Bool}) =
    write(io, [(raw_bits(x) >> 8i) % UInt8 for i in 0:sizeof(x)-1])
write(io::IO, bytes::Vector{UInt8}) = write(io, string_from_bytes(bytes))
write(io::IO, a::AbstractArray) = sum(x -> write(io, x), a; init=0)
write(io::IO, x, y, more...) = write(io, x) + write(io, y, more...)
write(path::AbstractString, items...) = open(io -> write(io, items...), path, "w")

@opaque show_by_kind(io::IO, stream::IOStream)::Nothing = print(io, "IOStream(", stream.name, ')')
