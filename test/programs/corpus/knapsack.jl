# Dynamic programming over weights and coins, bottom up and memoized.
struct Item
    name::String
    weight::Int
    value::Int
end
Item(; name, weight=1, value=10weight) = Item(name, weight, value)

function knapsack(items, capacity)
    best = zeros(Int, length(items) + 1, capacity + 1)
    for (i, item) in pairs(items), w in 0:capacity
        skip = best[i, w+1]
        best[i+1, w+1] = item.weight > w ? skip : max(skip, best[i, w+1-item.weight] + item.value)
    end
    chosen = Item[]
    w = capacity
    for i in length(items):-1:1
        if best[i+1, w+1] != best[i, w+1]
            pushfirst!(chosen, items[i])
            w -= items[i].weight
        end
    end
    best[end], chosen
end

function ways_to_pay(amount, coins...)
    ways = [1; zeros(Int, amount)]
    for coin in coins, total in coin:amount
        ways[total+1] += ways[total+1-coin]
    end
    last(ways)
end

function fewest_coins(amount, coins, memo=Dict(0 => 0.0))
    get!(memo, amount) do
        minimum((1 + fewest_coins(amount - c, coins, memo) for c in coins if c <= amount); init=Inf)
    end
end

function longest_rising_run(xs)
    tails = eltype(xs)[]
    for x in xs
        at = searchsortedfirst(tails, x)
        at > length(tails) ? push!(tails, x) : (tails[at] = x)
    end
    length(tails)
end

items = [Item("tent", 11, 200), Item("stove", 4, 70), Item(name="map"), Item(name="rope", weight=3),
         Item("camera", 5, 95), Item(; name="food", weight=7, value=140)]
value, chosen = knapsack(items, 20)
println(value, " from ", [item.name for item in chosen], " weighing ", sum(item -> item.weight, chosen))
println(items[4])
println(ways_to_pay(200, 1, 2, 5, 10, 20, 50, 100, 200))
println([fewest_coins(n, (4, 7, 9)) for n in (5, 17, 30, 101)])
println(longest_rising_run([mod(k^2, 37) for k in 1:60]))
