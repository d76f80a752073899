# Transposes, which share their parent's elements.

export Adjoint, Transpose, adjoint!, transpose!

# A matrix that computes `entry(a, i, j)` from other storage. One `getindex` serves them all.
abstract type Structured{T} <: AbstractMatrix{T} end

@propagate_inbounds function getindex(a::Structured, i::Int, j::Int)
    check_bounds(is_inside(size(a), (i, j)), a, i, j)
    @inbounds entry(a, i, j)
end
@propagate_inbounds function setindex!(a::Structured, x, i::Int, j::Int)
    check_bounds(is_inside(size(a), (i, j)), a, i, j)
    @inbounds set_entry!(a, x, i, j)
    a
end
size(a::Structured) = structured_size(a)

abstract type Flipped{T,P} <: Structured{T} end
struct Adjoint{T,P} <: Flipped{T,P}
    parent::P
end
struct Transpose{T,P} <: Flipped{T,P}
    parent::P
end
const RowVector = Flipped{<:Any,<:AbstractVector}

flipped_eltype(flip, ::Type{T}) where {T} = T <: AbstractArray ? return_type(Typeof(flip), T) : T
Adjoint(a::AbstractVecOrMat) = construct(Adjoint{flipped_eltype(adjoint, eltype(a)),typeof(a)}, a)
Transpose(a::AbstractVecOrMat) = construct(Transpose{flipped_eltype(transpose, eltype(a)),typeof(a)}, a)

adjoint(a::AbstractVecOrMat) = flipped(adjoint, a)
transpose(a::AbstractVecOrMat) = flipped(transpose, a)
adjoint!(to::AbstractMatrix, from::AbstractVecOrMat) = copy!(to, adjoint(from))
transpose!(to::AbstractMatrix, from::AbstractVecOrMat) = copy!(to, transpose(from))

flip_of(a::Flipped) = a isa Adjoint ? adjoint : transpose
wrapped_in_flip(flip, a) = flip === adjoint ? Adjoint(a) : Transpose(a)
flipped(flip, a::AbstractArray) = wrapped_in_flip(flip, a)
flipped(flip, a::Flipped) = flip === flip_of(a) || eltype(a) <: Real ? a.parent : wrapped_in_flip(flip, a)

parent(a::Flipped) = a.parent
structured_size(a::Flipped) = (size(a.parent, 2), size(a.parent, 1))
@propagate_inbounds entry(a::Flipped, i, j) = flip_of(a)(a isa RowVector ? a.parent[j] : a.parent[j, i])
@propagate_inbounds set_entry!(a::Flipped, x, i, j) = a.parent[j, i] = flip_of(a)(x)

vec(row::Flipped{<:Real,<:AbstractVector}) = row.parent
copy(row::RowVector) = flip_of(row)(copy(row.parent))
elementwise(f, row::RowVector) = flip_of(row)(elementwise(x -> flip_of(row)(f(flip_of(row)(x))), row.parent))
elementwise(f, a::RowVector, b::RowVector) = flip_of(a)(elementwise((x, y) -> flip_of(a)(f(x, y)), vec(a), vec(b)))

@opaque show(io::IO, row::RowVector)::Nothing = (print(io, flip_of(row), "("); show(io, row.parent); print(io, ")"))
