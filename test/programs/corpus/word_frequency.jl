# Counting, ranking and grouping the words of a paragraph.
const TEXT = """
    The tide came in, and the tide went out. The boats rose with the tide;
    the gulls, who own no boats, rose with the wind.
    Stop! said the pots on the post. Nobody listens to pots, and nobody is silent.
    """

tokens(text) = [lowercase(strip(ispunct, word)) for word in split(text)]

function tally(items)
    counts = Dict{eltype(items),Int}()
    for item in items
        counts[item] = get(counts, item, 0) + 1
    end
    counts
end

words = tokens(TEXT)
counts = tally(words)
println(length(words), " words, ", length(counts), " distinct, ", count(==('\n'), TEXT), " lines")

ranking = sort(collect(counts), by=entry -> (-entry.second, entry.first))
for (rank, (word, n)) in enumerate(ranking[1:6])
    println(lpad(rank, 2), ". ", rpad(word, 8, '.'), " ", "#"^n)
end
println(first(ranking, 2))

once = sort([word for (word, n) in counts if n == 1])
println(join(once[1:4], ", ", " and "))
println("longest: ", reduce((a, b) -> length(b) > length(a) ? b : a, words))

anagrams = Dict{String,Set{String}}()
for word in words
    push!(get!(Set{String}, anagrams, join(sort(collect(word)))), word)
end
for group in sort([sort(collect(g)) for g in values(anagrams) if length(g) > 1])
    println(group)
end

letters = tally(filter(isletter, uppercase(TEXT)))
println(findmax(letters), " ", sum(values(letters)))
println(String([c for c in 'A':'Z' if c ∉ keys(letters)]))
bigrams = tally(collect(zip(words, words[2:end])))
println(sort(collect(keys(filter(p -> last(p) > 1, bigrams)))))
println(titlecase(replace(first(split(TEXT, '.')), "tide" => "sea", "," => "")))
