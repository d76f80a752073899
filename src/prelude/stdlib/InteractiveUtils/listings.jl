# The listings that print. tools/reflection.jl has those that return their code.

export code_warntype, code_llvm, code_native

@opaque code_warntype(io::IO, f, types; debuginfo = :default, optimize::Bool = false)::Nothing =
    print(io, listing_text(io, f, types, optimize ? :typed : :warntype, debuginfo))

@opaque code_llvm(io::IO, f, types; debuginfo = :default, optimize::Bool = true, raw::Bool = false,
    dump_module::Bool = false)::Nothing = print(io, listing_text(io, f, types, optimize ? :opt : :llvm, debuginfo))

@opaque function code_native(io::IO, f, types; debuginfo = :default, syntax = :intel, raw::Bool = false,
    dump_module::Bool = true)::Nothing
    syntax === :intel || syntax === :att || throw(ArgumentError("'syntax' must be either :intel or :att"))
    print(io, listing_text(io, f, types, :asm, debuginfo, syntax))
end

@opaque code_warntype(f, types; options...)::Nothing = code_warntype(stdout, f, types; options...)
@opaque code_llvm(f, types; options...)::Nothing = code_llvm(stdout, f, types; options...)
@opaque code_native(f, types; options...)::Nothing = code_native(stdout, f, types; options...)
