# Sequences that define iterate, consumed by loops, splats and the library.
struct Collatz
    start::Int
end
Base.iterate(c::Collatz) = (c.start, c.start)
function Base.iterate(::Collatz, n)
    n == 1 && return nothing
    next = iseven(n) ? n ÷ 2 : 3n + 1
    next, next
end
Base.IteratorSize(::Type{Collatz}) = Base.SizeUnknown()
Base.eltype(::Type{Collatz}) = Int

struct Fibonacci{T}
    count::Int
end
function Base.iterate(f::Fibonacci{T}, (a, b, k)=(zero(T), one(T), 0)) where {T}
    k < f.count ? (a, (b, a + b, k + 1)) : nothing
end
Base.length(f::Fibonacci) = f.count
Base.eltype(::Type{Fibonacci{T}}) where {T} = T

struct Windows{V}
    data::V
    width::Int
end
Base.length(w::Windows) = length(w.data) - w.width + 1
Base.iterate(w::Windows, i=1) = i > length(w) ? nothing : (view(w.data, i:i+w.width-1), i + 1)

println(collect(Collatz(6)), " ", maximum(Collatz(27)), " ", 16 in Collatz(7))
println(findmax(n -> count(Returns(true), Collatz(n)), 1:200))
first_term, second_term, rest... = Fibonacci{Int}(8)
println(first_term, " ", second_term, " ", collect(rest))
println(collect(Fibonacci{UInt8}(15))[end-2:end], " ", sum(Fibonacci{Float32}(20)))
println(max(Fibonacci{Int}(10)...), " ", tuple(Collatz(4)...), " ", join(Collatz(10), "→"))

for (i, (f, c)) in enumerate(zip(Fibonacci{Int}(100), Collatz(5)))
    print(i, ":", f, "/", c, " ")
end
println()

println([sum(w) / 3 for w in Windows([1, 4, 7, 13, 4], 3)], " ", map(issorted, Windows([1, 2, 3, 1], 2)))
squares = (n^2 for n in Iterators.countfrom(1))
println(collect(Iterators.take(Iterators.filter(isodd, squares), 5)))
println(sum(Iterators.takewhile(<(100), squares)), " ", first(Iterators.drop(squares, 9)))
println(collect(Iterators.partition(1:7, 3)), " ", collect(Iterators.flatten((1:2, [7, 8]))))

next = iterate(Collatz(3))
while next !== nothing
    item, state = next
    print(item, ' ')
    global next = iterate(Collatz(3), state)
end
println()
