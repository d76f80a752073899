# Three ways to filter: growing, reserved, and without a branch
# specdemo: clean_comprehension(rand(float(real(T)), n))
# specdemo: clean_reserved(rand(float(real(T)), n))
# specdemo: clean_filter(rand(float(real(T)), n))
const NOISE = 0.01

clean_comprehension(readings) = [r for r in readings if r > NOISE]

function clean_reserved(readings)
    kept = sizehint!(empty(readings), length(readings))
    for r in readings
        if r > NOISE
            push!(kept, r)
        end
    end
    return kept
end

clean_filter(readings) = filter(>(NOISE), readings)
