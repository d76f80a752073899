# Insertion, merge, quick and heap sort against the library's.
using Random

function insertion_sort!(v; lt=isless)
    for i in 2:length(v)
        x, j = v[i], i - 1
        while j ≥ 1 && lt(x, v[j])
            v[j+1] = v[j]
            j -= 1
        end
        v[j+1] = x
    end
    v
end

function merge_sort(v::Vector{T}) where T
    length(v) ≤ 1 && return v
    mid = length(v) ÷ 2
    left, right = merge_sort(v[begin:mid]), merge_sort(v[mid+1:end])
    merged = T[]
    while !isempty(left) && !isempty(right)
        push!(merged, popfirst!(first(left) <= first(right) ? left : right))
    end
    return [merged; left; right]
end

function quicksort!(v, lo=firstindex(v), hi=lastindex(v))
    lo < hi || return v
    pivot, i, j = v[(lo+hi)>>>1], lo, hi
    while i <= j
        while v[i] < pivot; i += 1; end
        while v[j] > pivot; j -= 1; end
        if i <= j
            v[i], v[j] = v[j], v[i]
            i += 1; j -= 1
        end
    end
    quicksort!(v, lo, j)
    quicksort!(v, i, hi)
end

function heapsort!(v)
    function sift!(root, stop)
        while (child = 2root) <= stop
            child < stop && v[child] < v[child+1] && (child += 1)
            v[root] < v[child] || break
            v[root], v[child] = v[child], v[root]
            root = child
        end
    end
    n = length(v)
    foreach(i -> sift!(i, n), n÷2:-1:1)
    for stop in n:-1:2
        v[1], v[stop] = v[stop], v[1]
        sift!(1, stop - 1)
    end
    return v
end

Random.seed!(2024)
data = [rand(1:999) for _ in 1:200]
println(data[1:8])
for algorithm in [insertion_sort!, merge_sort, quicksort!, heapsort!]
    sorted = algorithm(copy(data))
    println(rpad(algorithm, 16), issorted(sorted), " ", sorted == sort(data))
end
words = split("pear fig banana kiwi apple date plum")
println(quicksort!(String.(words)))
println(insertion_sort!(copy(words), lt=(a, b) -> length(a) < length(b)))
println(sort(words, by=length, rev=true))
println(sortperm(data[1:8]), " ", heapsort!(collect("algorithm")) |> String)
