# Levenshtein distance and the longest common subsequence, by tables.
function distance_table(s::AbstractString, t::AbstractString)
    a, b = collect(s), collect(t)
    d = zeros(Int, length(a) + 1, length(b) + 1)
    d[:, 1] = 0:length(a)
    d[1, :] .= 0:length(b)
    for (j, y) in enumerate(b), (i, x) in enumerate(a)
        d[i+1, j+1] = min(d[i, j+1] + 1, d[i+1, j] + 1, d[i, j] + (x != y))
    end
    return d
end

levenshtein(s, t) = distance_table(s, t)[end, end]

function common_subsequence(s, t)
    m, n = length(s), length(t)
    best = fill(0, m + 1, n + 1)
    for i in m:-1:1, j in n:-1:1
        best[i, j] = s[i] == t[j] ? best[i+1, j+1] + 1 : max(best[i+1, j], best[i, j+1])
    end
    out = IOBuffer()
    i = j = 1
    while i <= m && j <= n
        if s[i] == t[j]
            print(out, s[i])
            i += 1
            j += 1
        elseif best[i+1, j] >= best[i, j+1]
            i += 1
        else
            j += 1
        end
    end
    String(take!(out))
end

display(distance_table("flaw", "lawns"))
for (s, t) in (("kitten", "sitting"), ("", "abc"), ("naïve", "naive"), ("intention", "execution"))
    println(repr(s), " to ", repr(t), ": ", levenshtein(s, t))
end
@show common_subsequence("ACCGGTCGAGTGCGCGGAAGCCGGCCGAA", "GTCGTTCGGAATGCCGTTGCTCTGTAAA")

dictionary = ["vector", "matrix", "tensor", "scalar", "sector", "metric"]
for typo in ["vectr", "matirx", "scaler"]
    scores = levenshtein.(typo, dictionary)
    println(typo, " ", scores, " ", dictionary[argmin(scores)])
end
println(argmin(word -> levenshtein(word, "censor"), dictionary))
