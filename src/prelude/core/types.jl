# What programs can ask about types, fields and methods.

export supertype, typejoin, nameof, fieldnames, fieldname, fieldcount, fieldtypes, hasfield, propertynames, hasproperty,
    getproperty, setproperty!, sizeof, isbits, isbitstype, isconcretetype, isabstracttype, isprimitivetype, isstructtype,
    ismutable, ismutabletype, hasmethod

supertype(T::Type) = type_supertype(T)
typejoin() = Union{}
typejoin(T::Type) = T
typejoin(S::Type, T::Type, more::Type...) = typejoin(type_join(S, T), more...)

nameof(T::Union{DataType,UnionAll}) = type_name(T)
nameof(f::Function) = type_name(typeof(f))
nameof(m::Module) = Symbol(last(split(string(m), '.')))

isbitstype(T) = T isa Type && type_is_bits(T)
isbits(x) = type_is_bits(typeof(x))
isconcretetype(T) = T isa Type && type_is_concrete(T)
has_shape(T, shape::Symbol) = T isa Union{DataType,UnionAll} && type_shape(T) === shape
isabstracttype(T) = has_shape(T, :abstract)
isprimitivetype(T) = has_shape(T, :primitive)
ismutabletype(T) = has_shape(T, :mutable) || has_shape(T, :opaque) || (T isa Type && T <: Union{Dict,IdDict,BitArray})
isstructtype(T) = has_shape(T, :struct) || ismutabletype(T)
ismutable(x) = ismutabletype(typeof(x))

sizeof(x) = type_size(typeof(x))
sizeof(s::Utf8) = ncodeunits(s)
sizeof(s::Symbol) = ncodeunits(String(s))
function sizeof(T::Type)
    check(type_is_concrete(T) && type_shape(T) !== :opaque, no_definite_size, T)
    type_size(T)
end
no_definite_size(T) = ErrorException("$(isabstracttype(T) ? "Abstract type" : "Type") $T does not have a definite size.")

function fieldnames(T::Type)
    check(!isabstracttype(T) && !(T isa Union), ArgumentError, "type does not have a definite number of fields")
    T <: Tuple ? ntuple(identity, nfields(type_parameters(T))) : type_field_names(T)
end
fieldcount(T::Type) = nfields(fieldnames(T))
fieldtypes(T::Type) = ntuple(i -> fieldtype(T, i), fieldcount(T))
hasfield(T::Type, name::Symbol) = !isabstracttype(T) && name in fieldnames(T)
function fieldname(T::Type, i::Integer)
    check(1 <= i <= fieldcount(T), no_such_field_number, T, i)
    fieldnames(T)[i]
end
no_such_field_number(T, i) = ArgumentError("Cannot access field $i since type $T only has $(fieldcount(T)) fields.")

propertynames(x) = fieldnames(typeof(x))
hasproperty(x, name::Symbol) = name in propertynames(x)
getproperty(x, name::Union{Symbol,Int}) = getfield(x, name)
setproperty!(x, name::Symbol, value) = setfield!(x, name, convert(fieldtype(typeof(x), name), value))

hasmethod(f, types::Type{<:Tuple}) = hasmethod(f, type_parameters(types))
hasmethod(f, types::Tuple) = signature_has_method(Tuple{Typeof(f),types...})
