# Types under their aliases, and the hierarchy.
struct Mod{N}; v::Int; end
const F13 = Mod{13}
struct Pt{N,T}; x::T; end
const P2{T} = Pt{2,T}
struct Cell end
const Grid = Matrix{Cell}
const Tab = Dict{String,Cell}
const V = Vector{Float64}
abstract type Sh end; struct B <: Sh end; struct A{T} <: Sh end
using InteractiveUtils

shown(x) = (show(x); println())

shown(Mod{13})
shown(Mod{13}[])
shown(Mod{7})
shown(F13(1))
shown(Pt{2,Int})
shown(Pt{3,Int})
shown(Grid)
shown(Tab)
shown(Tab())
shown(V)
shown(Vector{Cell})
shown(Mod)
shown(subtypes(Sh))
shown(supertypes(Int))
shown(subtypes(Real))
shown(hypot(3,4))
