# Types as arguments: a family is not one of its members, and typeof of an unknown value is unknown.
rank(::Type{Array{T,N}}) where {T,N} = N
rank(x) = -1
println(rank(Vector), " ", rank(Array), " ", rank(Matrix{Int}))

element(x) = element(typeof(x))
element(::Type) = Any
element(::Type{<:AbstractArray{T}}) where {T} = T
of_first(v) = element(v[1])
println(of_first(Any[[1]]), " ", of_first(Any[1]))

width(::Vector{NTuple{N,Int}}) where {N} = N
head(::Type{<:Tuple{A,Vararg}}) where {A} = A
bound(x::Union{T,Nothing}) where {T} = @isdefined(T) ? T : "none"
println(width([(1, 2)]), " ", head(Tuple{Int8,Int}), " ", bound(nothing), " ", bound(1))
println(Tuple{Union{Int,Nothing}} <: Union{Tuple{Int},Tuple{Nothing}})

abstract type Shape end
struct Disc <: Shape end
struct Ring <: Shape end
struct Blob <: Shape end
holes(::Disc) = 0
holes(::Ring) = 1
all_holes(shapes) = sum(holes(s) for s in shapes)
println(all_holes(Shape[Disc(), Ring(), Ring()]))
try
    all_holes(Shape[Disc(), Blob()])
catch e
    println(typeof(e))
end
holes(::Blob) = 2.5
println(all_holes(Shape[Disc(), Blob()]))
