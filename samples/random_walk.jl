# A random walk that restarts at a wall: no step can come early
# specdemo: random_walk(float(real(T)), n)
function random_walk(::Type{T}, n; wall=T(0.005)) where {T}
    stride = T(1 / n)
    position = zero(T)
    path = Vector{T}(undef, n)
    for i in eachindex(path)
        path[i] = position
        position += rand() > 0.5 ? stride : -stride
        if abs(position) > wall
            position = zero(T)
        end
    end
    return path
end
