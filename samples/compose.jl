# Reduce over functions: a tuple has their types, a vector hasn't
# specdemo: apply_all((sin, cos, tan), float(T)(1))
# specdemo: apply_all([sin, cos, tan], float(T)(1))
after(outer, inner) = x -> outer(inner(x))

apply_all(functions, x) = reduce(after, functions)(x)
