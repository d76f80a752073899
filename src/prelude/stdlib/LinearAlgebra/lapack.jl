# Calls of LAPACK, which takes dense matrices of these types and overwrites them.

const LapackNumber = Union{Float32,Float64,Complex{Float32},Complex{Float64}}

lapack_prefix(::Type{T}) where {T<:LapackNumber} = T === Float64 ? "d" : T === Float32 ? "s" : T === Complex{Float64} ? "z" : "c"

# Returns the routine's last argument, `info`.
function lapack!(::Type{T}, name::String, args...) where {T}
    info = Int32[0]
    lapack_call!(string_to_symbol(lapack_prefix(T) * name), args..., info)
    Int(info[1])
end

# `run(work, size)` is called twice: a size of -1 only asks how much work space the routine wants.
function with_workspace(run, ::Type{T}) where {T}
    wanted = zeros(T, 1)
    run(wanted, -1)
    work = Vector{T}(undef, max(1, ceil(Int, nextfloat(real(wanted[1])))))
    run(work, length(work))
end

column_stride(a::Array) = max(1, size(a, 1))

# The element type in which the elimination of these types is exact or rounds.
field_type(types::Type...) = (T = promote_type(types...); typeof(one(T) / one(T)))
lapack_type(types::Type...) = promote_type(Float32, float(field_type(types...)))

lapack_matrix(a::AbstractMatrix) = checked_finite(Matrix{lapack_type(eltype(a))}(a))

function checked_finite(a::Matrix{T}) where {T}
    check(!(T <: LapackNumber) || all(isfinite, a), ArgumentError, "matrix contains Infs or NaNs")
    a
end

# The further argument that the complex routines take.
real_workspace(::Type{T}, size::Int) where {T} = T <: Real ? () : (Vector{real(T)}(undef, max(1, size)),)

check_converged(info::Int) = check(info == 0, ErrorException, "the LAPACK iteration did not converge")
