# The listings that print. tools/reflection.jl has those that return their code.

export code_warntype, code_llvm, code_native

function print_listing(io, f, types, stage, debuginfo, syntax)
    check_debuginfo(debuginfo)
    print(io, code_listing(f, argument_tuple(types), stage, syntax))
end

@opaque code_warntype(io::IO, f, types; debuginfo = :default, optimize::Bool = false)::Nothing =
    print_listing(io, f, types, optimize ? :typed : :warntype, debuginfo, :intel)

@opaque code_llvm(io::IO, f, types; debuginfo = :default, optimize::Bool = true, raw::Bool = false,
    dump_module::Bool = false)::Nothing = print_listing(io, f, types, optimize ? :opt : :llvm, debuginfo, :intel)

@opaque function code_native(io::IO, f, types; debuginfo = :default, syntax = :intel, raw::Bool = false,
    dump_module::Bool = true)::Nothing
    syntax === :intel || syntax === :att || throw(ArgumentError("'syntax' must be either :intel or :att"))
    print_listing(io, f, types, :asm, debuginfo, syntax)
end

@opaque code_warntype(f, types; options...)::Nothing = code_warntype(stdout, f, types; options...)
@opaque code_llvm(f, types; options...)::Nothing = code_llvm(stdout, f, types; options...)
@opaque code_native(f, types; options...)::Nothing = code_native(stdout, f, types; options...)
