# A formula on arrays: one fused loop, or a temporary each step
# specdemo: formula_fused(inputs(T, n), inputs(T, n), inputs(T, n))
# specdemo: formula_stepwise(inputs(T, n), inputs(T, n), inputs(T, n))
formula_fused(a, b, c) = @. sin(a^2 + exp(b)) + cos(b^2 + exp(c)) + tan(a^2 + b^2 + c^2)

# An undotted + ends the fusion: both of its operands are stored first.
function formula_stepwise(a, b, c)
    a², b², c² = a .^ 2, b .^ 2, c .^ 2
    return sin.(a² + exp.(b)) + cos.(b² + exp.(c)) + tan.(a² + b² + c²)
end

inputs(T, n) = rand(float(real(T)), n)
