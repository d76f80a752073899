# Clean, transform, score: a cheap-looking step may cost the most
# specdemo: pipeline(rand(float(real(T)), n))
pipeline(readings) = readings |> clean |> transform |> score

# The length of the result is unknown, so it grows, and is copied, as it fills.
clean(readings) = [r for r in readings if r > 0.01]

transform(readings) = @. sqrt(abs(readings))

function score(readings)
    total = zero(eltype(readings))
    for r in readings
        total += exp(-r) * sin(r) * cos(r)
    end
    return total
end
