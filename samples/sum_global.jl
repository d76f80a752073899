# A sum into an untyped global: every + is looked up at run time
# specdemo: sum_global(inputs(T, n)::Vector{T})
total = 0.0

function sum_global(x)
    global total = zero(eltype(x))
    for i in eachindex(x)
        total += x[i]
    end
    return total
end

inputs(T, n) = T <: Integer ? rand(T(0):T(3), n) : rand(T, n)
