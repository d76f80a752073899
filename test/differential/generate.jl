# Prints a random program of type-unstable functions: mixed numbers, unions, closures, loops and try.
# usage: generate.jl SEED FUNCTIONS
using Random

const LEAVES = ["a", "b", "c", "1", "2.5", "0x03", "true", "1.5f0", "Int8(-7)", "v[2]", "t[1]", "t[2]"]

function expression(depth)
    depth == 0 && return rand(LEAVES)
    x() = expression(depth - 1)
    rand([
        () -> "($(x()) $(rand(["+", "-", "*"])) $(x()))",
        () -> "($(x()) $(rand(["<", "==", ">="])) $(x()) ? $(x()) : $(x()))",
        () -> "$(rand(["min", "max", "div", "mod", "rem"]))($(x()), $(x()))",
        () -> "(() -> $(x()))()",
        () -> "($(x()), $(x()))[$(rand(1:2))]",
        () -> "(try $(x()) catch; $(x()) end)",
        () -> "ifelse($(x()) > 1, $(x()), $(x()))",
    ])()
end

function statement(depth)
    name = rand(["a", "b", "c"])
    depth == 0 && return "$name = $(expression(2))"
    body() = join((statement(depth - 1) for _ in 1:rand(1:2)), "; ")
    items = rand(["1:3", "v", "t", "1:0", "(1, 2.0)"])
    exit = rand(["", "$name > 9 && break", "$name > 5 && continue"])
    rand([
        () -> statement(0),
        () -> "if $(expression(1)) > 2; $(body()); else; $(body()); end",
        () -> "for i in $items; $name += i; $(body()); $exit; end",
        () -> "try $(body()); v[$(rand(2:4))]; $(body()); catch; $(body()); finally; c += 1; end",
        () -> "t = ($(expression(1)), $(expression(1)))",
        () -> "let k = 0; while (k += 1) < 3; $(body()); end; end",
        () -> "$(expression(1)) > 50 && return (a, t)",
    ])()
end

Random.seed!(parse(Int, ARGS[1]))
for i in 1:parse(Int, ARGS[2])
    println("function f$i(a, b, v)\nc = 1; t = (a, b)")
    foreach(_ -> println(statement(2)), 1:3)
    println("(a, b, c, t)\nend")
    println("for (a, b) in ((1, 2), (1.5, 0x02))")
    println("try println($i, f$i(a, b, [3, 4, 5])) catch e; println($i, typeof(e)) end\nend")
end
