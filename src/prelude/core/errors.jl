# The exceptions that the runtime and the library throw, and their messages.

export Exception, ErrorException, ArgumentError, AssertionError, BoundsError, DimensionMismatch, DivideError,
    DomainError, FieldError, InexactError, MethodError, OutOfMemoryError, OverflowError, StackOverflowError,
    SystemError, TypeError, UndefKeywordError, UndefRefError, UndefVarError, error, rethrow, showerror

struct ErrorException <: Exception
    msg::AbstractString
end
struct ArgumentError <: Exception
    msg::AbstractString
end
struct AssertionError <: Exception
    msg::AbstractString
end
struct DimensionMismatch <: Exception
    msg::AbstractString
end
struct OverflowError <: Exception
    msg::AbstractString
end
struct SystemError <: Exception
    msg::AbstractString
end
struct ParseError <: Exception
    msg::String
end
struct UnsupportedError <: Exception
    construct::String
end
struct BoundsError <: Exception
    a
    i
end
struct DomainError <: Exception
    val
    msg::AbstractString
end
struct InexactError <: Exception
    func::Symbol
    T
    val
end
struct MethodError <: Exception
    f
    args
end
struct TypeError <: Exception
    func::Symbol
    context::AbstractString
    expected::Type
    got
end
struct FieldError <: Exception
    type
    field::Symbol
end
struct UndefVarError <: Exception
    var::Symbol
    scope
end
struct UndefKeywordError <: Exception
    var::Symbol
end
struct DivideError <: Exception end
struct OutOfMemoryError <: Exception end
struct UndefRefError <: Exception end

@opaque error(parts...)::Never = throw(ErrorException(string(parts...)))
rethrow() = throw_again(caught_exception())
rethrow(e) = throw_again(e)

# What the engine prints after "ERROR: ".
@opaque error_text(e)::String = sprint(showerror, e)

# What the engine throws for a call that is given by its types, the callee's first.
no_method_for_types(signature::Type) = ErrorException(string("MethodError: no method matching ", signature))

@opaque showerror(io::IO, e)::Nothing = show(io, e)
@opaque showerror(io::IO, e::ErrorException)::Nothing = print(io, e.msg)
@opaque showerror(io::IO, e::Union{ArgumentError,AssertionError,DimensionMismatch,OverflowError,SystemError,ParseError})::Nothing =
    print(io, type_name(typeof(e)), ": ", e.msg)
@opaque showerror(io::IO, e::UnsupportedError)::Nothing =
    print(io, "UnsupportedError: ", e.construct, " is outside the subset of Julia that specdemo runs")
