# What the interactive prompt needs.

export InterruptException

struct InterruptException <: Exception end
@opaque showerror(io::IO, ::InterruptException)::Nothing = print(io, "InterruptException:")

@opaque function show_answer(answer)::Nothing
    answer === nothing && return
    show(IOContext(stdout, :limit => true), PlainTextMIME(), answer)
    println()
end
