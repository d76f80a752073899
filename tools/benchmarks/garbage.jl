# Allocates 10 GB in short-lived arrays and boxes, and prints how many bytes that was.
function churn(rounds)
    kept = Vector{Any}(undef, 64)
    for round in 1:rounds
        kept[round%64+1] = fill(0.5, 1 << (round % 18))
        for at in 1:1000
            kept[at%32+1] = at + 0.5
        end
    end
end

function churn_up_to(wanted)
    bytes = 0
    while bytes < wanted
        bytes += @allocated churn(900)
    end
    bytes
end
println(churn_up_to(10^10))
