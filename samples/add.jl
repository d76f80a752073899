# x + y: no one instruction adds all numbers, so the types choose
# specdemo: add(T(1), T(2))
# specdemo: add(T(1), 2)
# specdemo: add(1, 2)
add(x, y) = x + y
