# The sieve, factorization and a deterministic Miller-Rabin test.
function sieve(limit)
    isprime = trues(limit)
    isprime[1] = false
    for p in 2:isqrt(limit)
        if isprime[p]
            isprime[p^2:p:limit] .= false
        end
    end
    findall(isprime)
end

function factor(n::Integer)
    factors = Pair{Int,Int}[]
    d = 2
    while d * d <= n
        power = 0
        while n % d == 0
            n = div(n, d)
            power += 1
        end
        power > 0 && push!(factors, d => power)
        d += d == 2 ? 1 : 2
    end
    n > 1 && push!(factors, n => 1)
    return factors
end

totient(n) = prod((p - 1) * p^(k - 1) for (p, k) in factor(n); init=1)

function miller_rabin(n)
    n < 2 && return false
    n in (2, 3, 5, 7) && return true
    s = trailing_zeros(n - 1)
    d = (n - 1) >> s
    all((2, 3, 5, 7)) do a
        x = powermod(a, d, n)
        x == 1 && return true
        for _ in 1:s
            x == n - 1 && return true
            x = x * x % n
        end
        false
    end
end

primes = sieve(5000)
println(length(primes), " primes, the last ", primes[end-2:end])
gaps = diff(primes)
println("widest gap ", maximum(gaps), " after ", primes[argmax(gaps)], "; twins ", sum(gaps .== 2))
for n in (360, 1001, 65537, 600851475143)
    println(n, " = ", join([k == 1 ? "$p" : "$p^$k" for (p, k) in factor(n)], " × "))
end
println(factor(2024), " ", map(totient, 1:12))
println(filter(miller_rabin, 1:600) == primes[primes.<=600], " ", miller_rabin(2^31 - 1), " ", miller_rabin(561))
println(gcd(1071, 462), " ", lcm(1:10), " ", gcdx(240, 46), " ", invmod(17, 3120))
println([p for p in primes if p > 300 && p < 1000 && digits(p) == reverse(digits(p))])
