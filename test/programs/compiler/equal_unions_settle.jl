# Inference must settle although a tuple of a union and a union of tuples are one type.
function f(b)
    try
        for i in (1, 2.5)
            b > 1 && break
        end
    finally
    end
end
println(f(1))
