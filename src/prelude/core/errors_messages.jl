# Each exception's message, in Julia's words.

export showerror

# What the engine prints after "ERROR: ".
@opaque error_text(e)::String = String(chomp(sprint(showerror, e)))

@opaque showerror(io::IO, e)::Nothing = (show(io, e); nothing)
@opaque showerror(io::IO, e::ErrorException)::Nothing = print(io, e.msg)
@opaque showerror(io::IO, e::Union{ArgumentError,AssertionError,DimensionMismatch,OverflowError,ParseError,IOError})::Nothing =
    print(io, nameof(typeof(e)), ": ", e.msg)
@opaque showerror(io::IO, ::StackOverflowError)::Nothing = print(io, "StackOverflowError:")
@opaque showerror(io::IO, e::UnsupportedError)::Nothing =
    print(io, "UnsupportedError: ", e.construct, " is outside the subset of Julia that specdemo runs")
@opaque showerror(io::IO, ::DivideError)::Nothing = print(io, "DivideError: integer division error")
@opaque showerror(io::IO, ::EOFError)::Nothing = print(io, "EOFError: read end of file")
@opaque showerror(io::IO, ::UndefRefError)::Nothing = print(io, "UndefRefError: access to undefined reference")
@opaque showerror(io::IO, e::KeyError)::Nothing = print(io, "KeyError: key ", brief(e.key), " not found")
@opaque showerror(io::IO, e::UndefKeywordError)::Nothing =
    print(io, "UndefKeywordError: keyword argument `", e.var, "` not assigned")
@opaque showerror(io::IO, e::SystemError)::Nothing =
    print(io, "SystemError: ", e.prefix, ": ", error_number_text(Int(e.errnum)))
@opaque showerror(io::IO, e::DomainError)::Nothing =
    print(io, "DomainError with ", e.val isa AbstractArray ? brief(e.val, :compact => true) : e.val, ":\n", e.msg)
@opaque showerror(io::IO, e::MethodError)::Nothing =
    print(io, "MethodError: ", no_method_text(Tuple{Typeof(e.f),map(x -> Typeof(x), e.args)...}))

brief(x, settings::Pair...) = repr(x; context=(:limit => true, settings...))

@opaque function showerror(io::IO, e::InexactError)::Nothing
    names_the_type = !isempty(e.args) && e.args[1] isa Type && nameof(e.args[1]) === e.func
    print(io, "InexactError: ", e.func, '(', join(names_the_type ? tail(e.args) : e.args, ", "), ')')
end

@opaque function showerror(io::IO, e::BoundsError)::Nothing
    print(io, "BoundsError")
    isdefined(e, :a) && print(io, ": attempt to access ", summary(e.a))
    isdefined(e, :i) && print(io, " at index [", e.i isa Tuple ? join(map(index_text, e.i), ", ") : index_text(e.i), ']')
    nothing
end

index_text(i) = brief(i)
index_text(::Colon) = ":"
index_text(i::Union{Slice,OneTo}) = string(first(i), ':', last(i))
index_text(i::CartesianIndex) = join(i.I, ", ")
index_text(mask::AbstractArray{Bool}) = summary(mask)

@opaque function showerror(io::IO, e::StringIndexError)::Nothing
    s = e.string
    print(io, "StringIndexError: invalid index [", e.index, ']')
    1 <= e.index <= ncodeunits(s) || return nothing
    nearby = filter(<=(ncodeunits(s)), [thisind(s, e.index), nextind(s, e.index)])
    print(io, ", valid nearby ", length(nearby) == 1 ? "index " : "indices ")
    print(io, join(("[$i]=>$(repr(s[i]))" for i in nearby), ", "))
end

@opaque function showerror(io::IO, e::TypeError)::Nothing
    e.expected === Bool && return print(io, "TypeError: non-boolean (", typeof(e.got), ") used in boolean context")
    place = e.func === Symbol("keyword argument") ? " $(e.context)" : e.context == "" ? "" : ", in $(e.context)"
    got = e.got isa Type ? "Type{$(e.got)}" : "a value of type $(typeof(e.got))"
    print(io, "TypeError: in ", e.func, place, ", expected ", e.expected, ", got ", got)
end

@opaque function showerror(io::IO, e::FieldError)::Nothing
    e.type <: Type && return showerror(io, UnsupportedError("the field `$(e.field)` of a type"))
    name, fields = nameof(e.type), type_field_names(e.type)
    print(io, "FieldError: type ", name, " has no field `", e.field, '`')
    isempty(fields) && return print(io, "; ", name, " has no fields at all.")
    print(io, ", available fields: ", join(("`$field`" for field in fields), ", "))
end

@opaque function showerror(io::IO, e::UndefVarError)::Nothing
    print(io, "UndefVarError: `", e.var, "` not defined")
    if e.scope isa Module
        print(io, " in `", e.scope, "`\nSuggestion: check for spelling errors or missing imports.")
        exporter = julia_exporter(e.var)
        exporter === nothing || exporter === :Base ||
            print(io, "\nHint: `using ", exporter === :Threads ? "Base." : "", exporter, "` brings in this name.")
    elseif e.scope === :local
        print(io, " in local scope\n",
            "Suggestion: check for an assignment to a local variable that shadows a global of the same name.")
    end
    nothing
end
