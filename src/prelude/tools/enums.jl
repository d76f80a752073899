# `@enum` declares a struct of one integer field, and gives its type `enum_names` and `enum_values`.

export Enum, instances

abstract type Enum{T<:Integer} end

function enum_names end
function enum_values end

enum_value(x::Enum) = getfield(x, 1)

invalid_enum_value(E, value) = ArgumentError(string("invalid value for Enum ", type_name(E), ": ", value))

function checked_enum_value(E, value)
    check(value in enum_values(E), invalid_enum_value, E, value)
    value
end

@opaque function check_enum(E)::Nothing
    allunique(enum_values(E)) || throw(ArgumentError(string("values for Enum ", type_name(E), " are not unique")))
    nothing
end

(::Type{T})(x::Enum) where {T<:Integer} = T(enum_value(x))::T
isless(x::E, y::E) where {E<:Enum} = enum_value(x) < enum_value(y)
instances(::Type{E}) where {E<:Enum} = map(E, enum_values(E))
typemin(::Type{E}) where {E<:Enum} = E(minimum(enum_values(E)))
typemax(::Type{E}) where {E<:Enum} = E(maximum(enum_values(E)))

Symbol(x::Enum) = enum_names(typeof(x))[findfirst(==(enum_value(x)), enum_values(typeof(x)))]
@opaque print(io::IO, x::Enum)::Nothing = print(io, Symbol(x))
@opaque show(io::IO, x::Enum)::Nothing = print(io, x)
broadcastable(x::Enum) = unvarying(x)

show_expanded(io::IO, x::Enum) = print(io, x, "::", typeof(x), " = ", repr(enum_value(x)))
function show_expanded(io::IO, E::Type{<:Enum})
    isconcretetype(E) || return show(io, E)
    print(io, "Enum ", E, ":")
    for x in instances(E)
        print(io, "\n", x, " = ", repr(enum_value(x)))
    end
end
