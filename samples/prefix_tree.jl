# Running totals by two trees: more work, in independent rounds
# specdemo: prefix_tree(+, inputs(T, n))
function prefix_tree(⊕, x)
    totals = copy(x)
    # Going up, the end of each block of 2, 4, 8... gets that block's total.
    gap = 1
    while 2gap <= length(totals)
        combine!(⊕, totals, 2gap, gap)
        gap *= 2
    end
    # Going down, each finished total completes the one half a block later.
    while gap > 1
        gap ÷= 2
        combine!(⊕, totals, 3gap, gap)
    end
    return totals
end

# No iteration reads what another writes, so all of them could run at once.
function combine!(⊕, totals, start, gap)
    for i in start:2gap:length(totals)
        totals[i] = totals[i-gap] ⊕ totals[i]
    end
end

inputs(T, n) = T <: Integer ? rand(T(0):T(3), n) : rand(T, n)
