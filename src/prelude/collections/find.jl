# The keys at which a test holds.

export findall, findfirst, findlast, findnext, findprev, indexin

function findall(test, items)
    found = Vector{eltype(keys(items))}(undef, 0)
    for (key, x) in zip(keys(items), values(items))
        test(x) && push!(found, key)
    end
    found
end
function findall(test, A::AbstractArray)
    room = test === identity ? count(A) + 1 : length(A)
    filter_into!(key -> test(A[key]), Vector{eltype(keys(A))}(undef, room), keys(A))
end
findall(items) = findall(identity, items)

function findfirst(test, items)
    for (key, x) in zip(keys(items), values(items))
        test(x) && return key
    end
    nothing
end
findfirst(items) = findfirst(identity, items)

findlast(test, items) = find_among(test, items, Iterators_reverse(keys(items)))
findlast(items) = findlast(identity, items)

findnext(test, items, start::Integer) = find_among(test, items, Int(start):length(items))
findnext(test, A::AbstractArray, start::CartesianIndex) = find_among(test, A, keys(A)[LinearIndices(A)[start]:end])
findnext(items, start) = findnext(identity, items, start)

findprev(test, items, start::Integer) = find_among(test, items, Int(start):-1:1)
findprev(test, A::AbstractArray, start::CartesianIndex) = find_among(test, A, keys(A)[LinearIndices(A)[start]:-1:1])
findprev(items, start) = findprev(identity, items, start)

function find_among(test, items, candidates)
    for key in candidates
        test(items[key]) && return key
    end
    nothing
end

function indexin(wanted, A::AbstractArray)
    K = eltype(keys(A))
    places = Dict{eltype(A),K}()
    for (key, x) in zip(keys(A), A)
        get!(places, x, key)
    end
    Union{Nothing,K}[get(places, x, nothing) for x in wanted]
end
