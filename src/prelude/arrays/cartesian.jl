# Positions in several dimensions, and their linear order.

export CartesianIndex, CartesianIndices, LinearIndices

linear_position(::Tuple, ::Tuple{}) = 1
linear_position(::Tuple{}, ::Tuple{Int,Vararg{Int}}) = 1
linear_position(::Tuple{Int,Vararg{Int}}, position::Tuple{Int}) = position[1]
@inline linear_position(dims::Tuple{Int,Vararg{Int}}, position::Tuple{Int,Int,Vararg{Int}}) =
    position[1] + dims[1] * (linear_position(tail(dims), tail(position)) - 1)

cartesian_position(::Tuple{}, i::Int) = ()
cartesian_position(::Tuple{Int}, i::Int) = (i,)
@inline function cartesian_position(dims::Tuple, i::Int)
    before = div(i - 1, dims[1])
    (i - before * dims[1], cartesian_position(tail(dims), before + 1)...)
end

# Calls `f` on each position in column-major order, from plain nested loops.
@inline each_position(f, dims::Tuple) = each_position(f, reverse(dims), ())
@inline each_position(f, ::Tuple{}, position::Tuple) = (f(position); nothing)
@inline function each_position(f, outer_first::Tuple, position::Tuple)
    for i in 1:outer_first[1]
        each_position(f, tail(outer_first), (i, position...))
    end
end

struct CartesianIndex{N}
    I::NTuple{N,Int}
    CartesianIndex{N}(position::NTuple{N,Integer}) where {N} = new(as_dims(position))
end
CartesianIndex{N}(position::Vararg{Integer,N}) where {N} = CartesianIndex{N}(position)
CartesianIndex(position::Tuple{Vararg{Integer}}) = CartesianIndex{nfields(position)}(position)
CartesianIndex(parts::Union{Integer,CartesianIndex}...) = CartesianIndex(flattened_indices(parts...))

flattened_indices() = ()
flattened_indices(i, rest...) = (i, flattened_indices(rest...)...)
flattened_indices(i::CartesianIndex, rest...) = (i.I..., flattened_indices(rest...)...)
flattened_indices(grid::CartesianIndices, rest...) = (grid.indices..., flattened_indices(rest...)...)

Tuple(i::CartesianIndex) = i.I
length(::CartesianIndex{N}) where {N} = N
getindex(i::CartesianIndex, d::Integer) = i.I[d]
iterate(::CartesianIndex) =
    error("iteration is deliberately unsupported for CartesianIndex. Use `I` rather than `I...`, or use `Tuple(I)...`")
zero(::Union{CartesianIndex{N},Type{CartesianIndex{N}}}) where {N} = CartesianIndex(ntuple(_ -> 0, Val{N}()))
oneunit(::Union{CartesianIndex{N},Type{CartesianIndex{N}}}) where {N} = CartesianIndex(ntuple(_ -> 1, Val{N}()))
-(i::CartesianIndex) = CartesianIndex(map(-, i.I))
+(i::CartesianIndex{N}, j::CartesianIndex{N}) where {N} = CartesianIndex(map(+, i.I, j.I))
-(i::CartesianIndex{N}, j::CartesianIndex{N}) where {N} = CartesianIndex(map(-, i.I, j.I))
*(k::Integer, i::CartesianIndex) = CartesianIndex(map(x -> k * x, i.I))
*(i::CartesianIndex, k::Integer) = k * i
min(i::CartesianIndex{N}, j::CartesianIndex{N}) where {N} = CartesianIndex(map(min, i.I, j.I))
max(i::CartesianIndex{N}, j::CartesianIndex{N}) where {N} = CartesianIndex(map(max, i.I, j.I))
isless(i::CartesianIndex{N}, j::CartesianIndex{N}) where {N} = isless(reverse(i.I), reverse(j.I))
(:)(i::CartesianIndex{N}, j::CartesianIndex{N}) where {N} = CartesianIndices(map(:, i.I, j.I))
@opaque show(io::IO, i::CartesianIndex)::Nothing = print(io, "CartesianIndex", i.I)

struct CartesianIndices{N,R} <: AbstractArray{CartesianIndex{N},N}
    indices::R
    CartesianIndices{N,R}(ranges::R) where {N,R} = new(ranges)
end
struct LinearIndices{N,R} <: AbstractArray{Int,N}
    indices::R
    LinearIndices{N,R}(ranges::R) where {N,R} = new(ranges)
end
const IndexGrid = Union{CartesianIndices,LinearIndices}

as_axis(n::Integer) = OneTo(Int(n))
as_axis(r::OrdinalRange) = r
CartesianIndices(shape::Tuple) = (ranges = map(as_axis, shape); CartesianIndices{nfields(shape),typeof(ranges)}(ranges))
LinearIndices(shape::Tuple) = (ranges = map(as_axis, shape); LinearIndices{nfields(shape),typeof(ranges)}(ranges))
CartesianIndices(a::AbstractArray) = CartesianIndices(size(a))
LinearIndices(a::AbstractArray) = LinearIndices(size(a))

size(grid::IndexGrid) = map(length, grid.indices)
first(grid::CartesianIndices) = CartesianIndex(map(first, grid.indices))
last(grid::CartesianIndices) = CartesianIndex(map(last, grid.indices))
in(i::CartesianIndex{N}, grid::CartesianIndices{N}) where {N} = all(map(in, i.I, grid.indices))
@opaque show(io::IO, grid::CartesianIndices)::Nothing =
    print(io, "CartesianIndices(", map(r -> r isa OneTo ? last(r) : r, grid.indices), ")")
@opaque show(io::IO, grid::LinearIndices)::Nothing = print(io, "LinearIndices(", grid.indices, ")")

@propagate_inbounds getindex(grid::LinearIndices, i::Int) = (check_bounds(is_within(i, length(grid)), grid, i); i)
@propagate_inbounds function getindex(grid::CartesianIndices{N}, position::Vararg{Int,N}) where {N}
    check_bounds(is_inside(size(grid), position), grid, position...)
    CartesianIndex(map((r, i) -> @inbounds(r[i]), grid.indices, position))
end

@inline iterate(grid::CartesianIndices) = every(!isempty, grid.indices...) ? (first(grid), first(grid)) : nothing
@inline function iterate(grid::CartesianIndices, i::CartesianIndex)
    exists, position = next_position(grid.indices, i.I)
    exists ? (CartesianIndex(position), CartesianIndex(position)) : nothing
end

next_position(::Tuple{}, ::Tuple{}) = (false, ())
@inline function next_position(ranges::Tuple, position::Tuple)
    position[1] == last(ranges[1]) || return (true, (position[1] + Int(step(ranges[1])), tail(position)...))
    exists, outer = next_position(tail(ranges), tail(position))
    (exists, (Int(first(ranges[1])), outer...))
end
