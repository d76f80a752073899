# RUN: specdemo $file --call 'stable(::Vector{T})' --emit warntype | check STABLE --implicit-check-not=UNSTABLE
# STABLE: s::Float64
# STABLE: ::Union{Nothing, Tuple{Float64, Int64}} ← harmless
# STABLE: Type-stable
function stable(x)
    s = 0.0
    for v in x
        s += v
    end
    return s
end

# RUN: specdemo $file --call 'changes_type(::Vector{T})' --emit warntype | check UNION
# UNION: s::Union{Float64, Int64} ← UNSTABLE
# UNION: Type-unstable: s is Union{Float64, Int64}
function changes_type(x)
    s = 0
    for v in x
        s += v
    end
    return s
end

# The union from `iterate` is harmless only while its element type is known.
# RUN: specdemo $file --call 'stable(::Vector{Any})' --emit warntype | check ELEMENTS --implicit-check-not=harmless
# ELEMENTS: Tuple{Any, Int64}} ← UNSTABLE

# RUN: specdemo $file --call 'scaled(1.0)' --emit warntype | check GLOBAL
# GLOBAL: Body::Any ← UNSTABLE
# GLOBAL: the global scale is Any
# RUN: specdemo $file --call 'scaled(1.0)' --emit warntype --color always | grep -q $'\e\[31m::Any'
scale = 2
scaled(x) = scale * x

# RUN: specdemo $file --call 'captures(1)' --emit warntype | check BOX
# BOX: Box ← UNSTABLE
function captures(k)
    add() = (k += 1)
    add()
    return k
end

# An abstract signature can be inferred, though not compiled.
# RUN: specdemo $file --call 'scaled(::Real)' --emit warntype | check ABSTRACT
# ABSTRACT: x::Real ← UNSTABLE
