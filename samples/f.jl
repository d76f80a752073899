# 2x + 1: one definition, other machine code for each type
# specdemo: f(T(3))
f(x) = 2x + 1
