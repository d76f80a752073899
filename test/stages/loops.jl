# The verdict on each hot loop, or what keeps it scalar: first strict, then with reassoc.
# RUN: specdemo $file --type f64 -O3 --cpu haswell --format json \
# RUN:   | jq -r '.cells[] | "\(.signature | split("(")[0]) \(.loops[] | select(.hot) | .obstacle // .kind)"' \
# RUN:   | paste -d ' ' - - | cut -d ' ' -f 1,2,4 | check LOOP --match-full-lines

# specdemo: dot(::Vector{T}, ::Vector{T})
# LOOP: dot float-order vector
function dot(x, y)
    s = zero(eltype(x))
    for i in eachindex(x)
        s += x[i] * y[i]
    end
    s
end

# specdemo: double!(::Vector{T})
# LOOP: double! vector vector
function double!(x)
    for i in eachindex(x)
        x[i] = 2x[i]
    end
end

# specdemo: axpy!(::Vector{T}, ::T, ::Vector{T})
# LOOP: axpy! vector vector
function axpy!(y, a, x)
    for i in 1:length(x)
        y[i] += a * x[i]
    end
end

# specdemo: product(::Vector{T})
# LOOP: product float-order vector
function product(x)
    p = one(eltype(x))
    for v in x
        p *= v
    end
    p
end

# specdemo: largest(::Vector{Int})
# LOOP: largest vector vector
function largest(x)
    m = typemin(eltype(x))
    for v in x
        m = max(m, v)
    end
    m
end

# specdemo: largest_float(::Vector{T})
# LOOP: largest_float float-order float-order
function largest_float(x)
    m = -Inf
    for v in x
        m = v > m ? v : m
    end
    m
end

# specdemo: positives(::Vector{T})
# LOOP: positives vector vector
function positives(x)
    k = 0
    for v in x
        if v > 0
            k += 1
        end
    end
    k
end

# specdemo: moments(::Vector{T})
# LOOP: moments float-order vector
function moments(x)
    s = q = 0.0
    for v in x
        s += v
        q += v * v
    end
    s, q
end

# specdemo: prefix!(::Vector{T})
# LOOP: prefix! carried carried
function prefix!(x)
    for i in 2:length(x)
        x[i] += x[i-1]
    end
end

# specdemo: horner(::Vector{T}, ::T)
# LOOP: horner carried carried
function horner(c, x)
    p = 0.0
    for a in c
        p = p * x + a
    end
    p
end

# specdemo: kahan(::Vector{T})
# LOOP: kahan carried carried
function kahan(x)
    s = c = 0.0
    for v in x
        y = v - c
        t = s + y
        c = (t - s) - y
        s = t
    end
    s
end

# specdemo: find(::Vector{T}, ::T)
# LOOP: find early-exit early-exit
function find(x, wanted)
    for i in eachindex(x)
        x[i] == wanted && return i
    end
    0
end

# specdemo: collatz(::Int)
# LOOP: collatz carried carried
function collatz(n)
    steps = 0
    while n != 1
        n = iseven(n) ? n >> 1 : 3n + 1
        steps += 1
    end
    steps
end

# specdemo: sines!(::Vector{T})
# LOOP: sines! call call
function sines!(x)
    for i in eachindex(x)
        x[i] = sin(x[i])
    end
end

# specdemo: roots!(::Vector{T})
# LOOP: roots! check check
function roots!(x)
    for i in eachindex(x)
        x[i] = sqrt(x[i])
    end
end

# specdemo: histogram!(::Vector{Int}, ::Vector{Int})
# LOOP: histogram! aliasing aliasing
function histogram!(counts, keys)
    @inbounds for k in keys
        counts[k] += 1
    end
end

# specdemo: gather(::Vector{Int}, ::Vector{Int})
# LOOP: gather check check
function gather(x, at)
    s = 0
    for k in at
        s += x[k]
    end
    s
end

# specdemo: triangle(::Int)
# LOOP: triangle removed removed
function triangle(n)
    s = 0
    for i in 1:n
        s += i
    end
    s
end

# specdemo: clear!(::Vector{T})
# LOOP: clear! removed removed
function clear!(x)
    for i in eachindex(x)
        x[i] = 0
    end
end

# specdemo: three(::NTuple{3,T})
# LOOP: three removed removed
function three(x)
    s = 0.0
    for i in 1:3
        s += x[i]
    end
    s
end

# specdemo: total(::Matrix{T})
# LOOP: total float-order vector
function total(a)
    s = 0.0
    for j in axes(a, 2), i in axes(a, 1)
        s += a[i, j]
    end
    s
end

# specdemo: multiply!(::Matrix{T}, ::Matrix{T}, ::Matrix{T})
# LOOP: multiply! vector vector
function multiply!(c, a, b)
    for j in axes(b, 2)
        for k in axes(a, 2)
            for i in axes(a, 1)
                @inbounds c[i, j] += a[i, k] * b[k, j]
            end
        end
    end
end

# specdemo: mixed(::Vector{Any})
# LOOP: mixed unknown-type unknown-type
function mixed(x)
    s = 0.0
    for v in x
        s += v
    end
    s
end

# specdemo: through_call(::Vector{T})
# LOOP: through_call call call
@noinline square(v) = v * v
function through_call(x)
    s = 0.0
    for v in x
        s += square(v)
    end
    s
end

# specdemo: grow(::Int)
# LOOP: grow call call
function grow(n)
    out = Int[]
    for i in 1:n
        push!(out, i)
    end
    out
end

# specdemo: alternating(::Int)
# LOOP: alternating float-order carried
function alternating(n)
    s = 0.0
    sign = 1.0
    for k in 0:n
        s += sign / (2k + 1)
        sign = -sign
    end
    4s
end

# specdemo: broadcasted(::Vector{T})
# LOOP: broadcasted vector vector
broadcasted(x) = 2 .* x .+ 1

# specdemo: mapped(::Vector{T})
# LOOP: mapped vector vector
mapped(x) = map(v -> v * v, x)

# specdemo: comprehension(::Int)
# LOOP: comprehension vector vector
comprehension(n) = [i * i for i in 1:n]

# specdemo: generated(::Vector{T})
# LOOP: generated float-order float-order
generated(x) = sum(v * v for v in x)

# specdemo: reduced(::Vector{T})
# LOOP: reduced float-order float-order
reduced(x) = foldl(+, x)

# specdemo: normalize!(::Vector{T})
# LOOP: normalize! float-order vector
function normalize!(x)
    s = 0.0
    for v in x
        s += abs(v)
    end
    for i in eachindex(x)
        x[i] /= s
    end
end

# specdemo: smooth!(::Vector{T}, ::Vector{T})
# LOOP: smooth! vector vector
function smooth!(y, x)
    for i in 2:length(x)-1
        y[i] = (x[i-1] + x[i] + x[i+1]) / 3
    end
end

# specdemo: repeated(::Vector{T}, ::Int)
# LOOP: repeated float-order vector
function repeated(x, n)
    s = 0.0
    for _ in 1:n
        s += weight(x)
    end
    s
end
@noinline weight(x) = product(x)

# specdemo: by_while(::Vector{T})
# LOOP: by_while float-order vector
function by_while(x)
    s = 0.0
    i = 1
    while i <= length(x)
        s += x[i]
        i += 1
    end
    s
end

# specdemo: from_global()
# LOOP: from_global unknown-type unknown-type
data = rand(100)
function from_global()
    s = 0.0
    for i in eachindex(data)
        s += data[i]
    end
    s
end

# LLVM sees a conditional float sum as a sum only under `fast`.
# specdemo: sum_positive(::Vector{T})
# LOOP: sum_positive float-order carried
function sum_positive(x)
    s = 0.0
    for v in x
        if v > 0
            s += v
        end
    end
    s
end
