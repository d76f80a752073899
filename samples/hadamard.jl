# A Hadamard matrix: reduce with kron as its operator
# specdemo: hadamard(T <: Unsigned ? signed(T) : T, 3)
function hadamard(::Type{T}, doublings) where {T}
    signs = T[1 1; 1 -1]
    return reduce(kron, fill(signs, doublings))
end
