# Small wrappers of one or two values: Pair and Ref.

export Pair, =>, Ref, setindex!, isassigned

struct Pair{A,B}
    first::A
    second::B
end
const => = Pair

first(p::Pair) = p.first
last(p::Pair) = p.second
length(::Pair) = 2
firstindex(::Pair) = 1
lastindex(::Pair) = 2
getindex(p::Pair, i::Integer) = getfield(p, Int(i))
iterate(p::Pair, i::Int=1) = i > 2 ? nothing : (getfield(p, i), i + 1)
eltype(::Type{Pair{A,B}}) where {A,B} = Union{A,B}
reverse(p::Pair{A,B}) where {A,B} = Pair{B,A}(p.second, p.first)
convert(::Type{Pair{A,B}}, p::Pair) where {A,B} = Pair{A,B}(p.first, p.second)
convert(::Type{Pair{A,B}}, p::Pair{A,B}) where {A,B} = p
promote_rule(::Type{Pair{A,B}}, ::Type{Pair{C,D}}) where {A,B,C,D} = Pair{promote_type(A, C),promote_type(B, D)}

abstract type Ref{T} end
mutable struct RefValue{T} <: Ref{T}
    x::T
    RefValue{T}() where {T} = new()
    RefValue{T}(x) where {T} = new(x)
end
RefValue(x) = RefValue{typeof(x)}(x)
Ref(x) = RefValue{typeof(x)}(x)
Ref{T}() where {T} = RefValue{T}()
Ref{T}(x) where {T} = RefValue{T}(x)

getindex(r::RefValue) = r.x
setindex!(r::RefValue, x) = (r.x = x; r)
isassigned(r::RefValue) = isdefined(r, :x)
eltype(::Type{<:Ref{T}}) where {T} = T
length(::Ref) = 1
size(::Ref) = ()
iterate(r::Ref, done::Bool=false) = done ? nothing : (r[], true)
convert(::Type{Ref{T}}, x) where {T} = x isa Ref{T} ? x : RefValue{T}(x)
