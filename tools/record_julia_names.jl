# Run with real Julia to write src/prelude/core/errors_julia_names.jl:
#     julia tools/record_julia_names.jl

import InteractiveUtils, LinearAlgebra, Printf, Random, Statistics

# Each name has a space on both sides, once the lines are joined.
function write_names(io, label, symbols)
    println(io, "    (:", label, ", \" \\")
    line = ""
    for word in sort!(unique(String.(symbols)))
        startswith(word, '@') && continue
        length(line) + length(word) > 116 && (println(io, line, " \\"); line = "")
        line *= " " * escape_string(word, "\"\$")
    end
    println(io, line, " \"),")
end

exported(m) = filter(name -> Base.isexported(m, name), names(m))

open(joinpath(@__DIR__, "..", "src", "prelude", "core", "errors_julia_names.jl"), "w") do io
    println(io, "# The names of Julia ", VERSION, ", by the module that exports them. Written by tools/record_julia_names.jl.\n")
    println(io, "const julia_names = (")
    write_names(io, :Base, [exported(Base); exported(Core)])
    for m in (InteractiveUtils, LinearAlgebra, Printf, Random, Statistics, Threads)
        write_names(io, nameof(m), exported(m))
    end
    println(io, ")")
end
