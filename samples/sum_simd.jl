# The same loop under @simd: the source itself allows another order
# specdemo: sum_simd(inputs(T, n)::Vector{T})
function sum_simd(x)
    s = zero(eltype(x))
    @simd for i in eachindex(x)
        @inbounds s += x[i]
    end
    return s
end

inputs(T, n) = T <: Integer ? rand(T(0):T(3), n) : rand(T, n)
