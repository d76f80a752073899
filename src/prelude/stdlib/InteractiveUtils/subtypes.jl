# The type hierarchy.

export subtypes, supertypes

supertypes(T::Type) = T === Any ? (Any,) : (T, supertypes(supertype(T))...)

# The library's types exist only once they are used, so the numbers are named here to make them so.
@opaque function subtypes(T::Type)
    AbstractIrrational, Irrational, Complex, Rational
    found = filter(S -> S !== Any && type_family(supertype(S)) === type_family(T), declared_types())
    sort!(found; by=string)
end
