# Arrays as vectors of a linear space, and functions that apply to each element.

export adjoint, transpose, kron, diff, clamp!

function check_same_shape(a::AbstractArray, b::AbstractArray)
    rank = Val{max(ndims(a), ndims(b))}()
    check(ntuple(d -> size(a, d), rank) === ntuple(d -> size(b, d), rank), shapes_mismatch, size(a), size(b))
end

function shapes_mismatch(a::Tuple, b::Tuple)
    nfields(a) < nfields(b) && return shapes_mismatch(b, a)
    d = findfirst(d -> a[d] != get(b, d, 1), 1:nfields(a))
    d > nfields(b) && return dimension_mismatch("a has size ", a, ", mismatch at dim ", d)
    dimension_mismatch("a has size ", a, ", b has size ", b, ", mismatch at dim ", d)
end

# Wrappers whose structure survives the operation add methods.
elementwise(f, a::AbstractArray) = materialize(lazy_call(f, a))
elementwise(f, a::AbstractArray, b::AbstractArray) = materialize(lazy_call(f, a, b))

+(a::AbstractArray) = a
-(a::AbstractArray) = elementwise(-, a)
+(a::AbstractArray, b::AbstractArray) = (check_same_shape(a, b); elementwise(+, a, b))
-(a::AbstractArray, b::AbstractArray) = (check_same_shape(a, b); elementwise(-, a, b))
*(x::Number, a::AbstractArray) = elementwise(y -> x * y, a)
*(a::AbstractArray, x::Number) = elementwise(y -> y * x, a)
/(a::AbstractArray, x::Number) = elementwise(y -> y / x, a)
\(x::Number, a::AbstractArray) = elementwise(y -> x \ y, a)

zero(a::AbstractArray{T}) where {T} = T <: Number ? fill!(similar(a, typeof(zero(T))), zero(T)) : map(zero, a)
real(a::AbstractArray) = eltype(a) <: Real ? a : elementwise(real, a)
imag(a::AbstractArray) = elementwise(imag, a)
conj(a::AbstractArray) = eltype(a) <: Real ? a : elementwise(conj, a)
float(a::AbstractArray) = eltype(a) <: AbstractFloat ? a : elementwise(float, a)
complex(a::AbstractArray) = eltype(a) <: Complex ? a : elementwise(complex, a)
clamp!(a::AbstractArray, low, high) = a .= clamp.(a, low, high)
iszero(a::AbstractArray) = all(iszero, a)
isreal(a::AbstractArray) = all(isreal, a)

diff(v::AbstractVector) = diff(v; dims=1)
function diff(a::AbstractArray{T,N}; dims::Integer) where {T,N}
    check(1 <= dims <= N, argument_error, "dimension ", dims, " out of range (1:", N, ")")
    part(skipped) = view(a, per_dimension(d -> d == dims ? (1+skipped:size(a, d)-1+skipped) : (1:size(a, d)), a)...)
    elementwise(-, part(1), part(0))
end

# The tolerance that suits the numbers inside arrays, however deeply nested.
default_tolerance(x::Number) = rtoldefault(real(typeof(x)))
default_tolerance(a::AbstractArray{T}) where {T} =
    T <: Number && type_is_concrete(T) ? default_tolerance(zero(T)) : maximum(default_tolerance, a; init=0.0)

function isapprox(a::AbstractArray, b::AbstractArray; atol::Real=0,
    rtol::Real=atol > 0 ? 0 : max(default_tolerance(a), default_tolerance(b)), nans::Bool=false, norm=norm)
    distance = norm(a - b)
    isfinite(distance) && return distance <= max(atol, rtol * max(norm(a), norm(b)))
    all(i -> isapprox(a[i], b[i]; atol, rtol, nans), 1:length(a))
end
