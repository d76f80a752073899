# A store to an object that never leaves the function is still seen after a catch.
mutable struct Counter
    count::Int
end
@noinline note(x) = print(x, ' ')
function attempts(v)
    counter = Counter(1)
    try
        counter.count += 1
        note(v[3])
    catch
    end
    counter.count
end
println(attempts([1.0, 2.0]))
