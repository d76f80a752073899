# Mandelbrot's set: each pixel's loop has a length of its own
# specdemo: mandelbrot(float(real(T)), isqrt(n))
function mandelbrot(::Type{T}, side; limit=100) where {T}
    image = Matrix{Int}(undef, side, side)
    for column in 1:side, row in 1:side
        c = Complex{T}(3 * column / side - 2, 1.5 - 3 * row / side)
        image[row, column] = escape_time(c, limit)
    end
    return image
end

function escape_time(c, limit)
    z = zero(c)
    steps = 0
    while steps < limit && abs2(z) <= 4
        z = z * z + c
        steps += 1
    end
    return steps
end
