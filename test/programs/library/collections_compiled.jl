# Inside functions, the library's calls have concrete result types.
using Statistics

nested(v) = [a * b for a in v for b in v if a < b]
table(v) = [a - b for a in v, b in v]
ranks(v) = sortperm(v; by=abs, rev=true)
tally(v) = Dict(x => count(==(x), v) for x in unique(v))[v[1]]
columns(v) = sum(abs2, reshape(v, 2, :); dims=1)
summary_of(v) = (; extremes=extrema(v), best=findmax(v), center=median(v), running=cumsum(v))
forwarded(v; options...) = sort(v; options...)
descending(v) = forwarded(v; rev=true)
weighted(v) = sum(i * x for (i, x) in enumerate(v))
paired(v) = sum(a * b for (a, b) in zip(v, Iterators.reverse(v)))
triangle(v) = maximum(v[i] - v[j] for i in eachindex(v) for j in 1:i)
shifted(v) = sum(map(+, (v[1], v[2]), ntuple(i -> i / 2, 2)))

const data = [3.0, -1.0, 4.0, -1.0]
for f in (nested, table, ranks, tally, columns, summary_of, descending, weighted, paired, triangle, shifted)
    println(f, ": ", f(data), " :: ", only(Base.return_types(f, (Vector{Float64},))))
end
