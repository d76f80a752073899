# The plain loop: scalar for floats, until it may reassociate
# specdemo: sum_loop(inputs(T, n)::Vector{T})
function sum_loop(x)
    s = zero(eltype(x))
    for i in eachindex(x)
        s += x[i]
    end
    return s
end

inputs(T, n) = T <: Integer ? rand(T(0):T(3), n) : rand(T, n)
