# What is said of a loop must be true of the code that is shown.
# RUN: specdemo $file -O2,3 --type f64 --cpu haswell,apple-m1,sifive-x280 --format json --call 'product!(::Matrix{T}, ::Matrix{T}, ::Matrix{T})' \
# RUN:   --call 'apply!(::Vector{T}, ::Matrix{T}, ::Vector{T})' --call 'blur!(::Matrix{T}, ::Matrix{T})' --call 'column_sums(::Matrix{T})' \
# RUN:   | holds 'all(.cells[].loops; all(.[:-1][]; .obstacle == "inner-loop") and (last | .hot and .kind != "removed" and .obstacle != "inner-loop"))'
function product!(c, a, b)
    for i in 1:size(a, 1)
        for j in 1:size(b, 2)
            for k in 1:size(a, 2)
                c[i, j] += a[i, k] * b[k, j]
            end
        end
    end
end

function apply!(y, a, x)
    for i in axes(a, 1)
        for j in axes(a, 2)
            y[i] += a[i, j] * x[j]
        end
    end
end

function blur!(b, a)
    for j in 2:size(a, 2)-1
        for i in 2:size(a, 1)-1
            b[i, j] = (a[i-1, j] + a[i+1, j] + a[i, j-1] + a[i, j+1]) / 4
        end
    end
end

function column_sums(a)
    sums = zeros(size(a, 2))
    for j in axes(a, 2)
        s = 0.0
        for i in axes(a, 1)
            s += a[i, j]
        end
        sums[j] = s
    end
    sums
end

# A library call with several loops, or with OpenBLAS behind it, says so.
# RUN: specdemo $file --call 'size_of(::Vector{Float64})' --math strict -O3 --cpu haswell --get reason | grep -q 'other loops'
# RUN: specdemo $file --call 'times(::Matrix{Float64})' --math strict -O3 --cpu haswell --get reason | grep -q OpenBLAS
using LinearAlgebra
size_of(x) = norm(x)
times(a) = a * a

# A strict sum never has partial results, and only some CPUs add lanes in order.
# RUN: specdemo $file --call 'total(::Vector{T})' --type f64,c64 --math strict -O3 --cpu apple-m1,haswell --format json \
# RUN:   | holds 'all(.cells[].loops[]; .kind != "vector" and (.reason | test("reassociate|can add") | not))'
function total(x)
    i = 1
    s = 0
    while i <= length(x)
        s += x[i]
        i += 1
    end
    s
end

# Lanes multiply out, and fit the CPU's registers.
# RUN: specdemo $file --call 'smooth!(::Vector{T}, ::Vector{T})' --call 'above(::Vector{Float32})' --type f16,f32,c64 -O3 --math strict \
# RUN:   --cpu haswell,apple-m1,neoverse-v1,sifive-x280 --format json \
# RUN:   | holds '[.cells[].loops[] | select(.kind == "vector") | .reading | split(" = ") | map([scan("[0-9]+") | tonumber])] \
# RUN:       | length > 4 and all(.[]; (reduce .[0][] as $n (1; . * $n)) == .[1][0])'
# RUN: specdemo $file --call 'smooth!(::Vector{T}, ::Vector{T})' --type f16,c64 -O3 --math strict --cpu haswell --format json \
# RUN:   | holds '.cells | .[0].loops[0].lanes <= 8 and .[1].loops[0].lanes <= 4'
function smooth!(y, x)
    for i in 2:length(x)-1
        y[i] = (x[i-1] + x[i] + x[i+1]) / 3
    end
end

function above(x)
    count = 0
    for v in x
        if v > 0.5
            count += 1
        end
    end
    count
end

# An integer sum is not what keeps a division scalar.
# RUN: specdemo explain $file --call 'quotients(::Vector{Int}, ::Int)' --math strict --cpu haswell > $scratch/why \
# RUN:   && grep -q Scalar $scratch/why && ! grep -E 'Why: It carries|limited by the latency of a' $scratch/why
function quotients(x, d)
    s = 0
    for v in x
        s += v ÷ d
    end
    s
end

# The key instruction is the work, not the counting or a conversion.
# RUN: specdemo $file --call 'highest(::Vector{T})' --call 'squares(::Vector{Int32})' --type f16,f64 -O3 --math strict \
# RUN:   --cpu haswell,apple-m1,neoverse-v1 --format json | holds 'all(.cells[].instruction; test("^f|s[sd]$"))'
function highest(x)
    m = x[1]
    for i in 2:length(x)
        if x[i] > m
            m = x[i]
        end
    end
    m
end

function squares(x)
    s = 0.0
    for v in x
        s += v * v
    end
    s
end

# RUN: specdemo $file --call 'show_all(::Vector{Float64})' -O3 --math strict --get reason | grep -q 'calls println(v)'
function show_all(x)
    for v in x
        println(v)
    end
end
