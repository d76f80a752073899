# Running totals under any operator: each waits for the last
# specdemo: prefix_serial(+, inputs(T, n))
function prefix_serial(⊕, x)
    totals = copy(x)
    for i in 2:length(totals)
        totals[i] = totals[i-1] ⊕ totals[i]
    end
    return totals
end

inputs(T, n) = T <: Integer ? rand(T(0):T(3), n) : rand(T, n)
