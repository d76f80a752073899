# An assembler and interpreter for a tiny stack machine.
const OPS = (:PUSH, :ADD, :MUL, :SUB, :DUP, :SWAP, :OVER, :DROP, :JUMPZ, :JUMP, :PRINT)

struct Instruction
    op::Symbol
    operand::Union{Int,Nothing}
end

function assemble(source)
    ops = Dict(lowercase(string(op)) => op for op in OPS)
    labels = Dict{String,Int}()
    lines = Vector{SubString{String}}[]
    for line in split(source, ['\n', ';'], keepempty=false)
        words = split(line)
        if endswith(words[1], ':')
            labels[chop(popfirst!(words))] = length(lines) + 1
        end
        push!(lines, words)
    end
    operand(word) = all(isdigit, word) ? parse(Int, word) : labels[word]
    [Instruction(ops[words[1]], length(words) > 1 ? operand(words[2]) : nothing) for words in lines]
end

function execute(program; fuel=1000)
    stack = Int[]
    pc = 1
    while pc in eachindex(program)
        (fuel -= 1) < 0 && error("out of fuel at $pc")
        (; op, operand) = program[pc]
        pc += 1
        if op == :PUSH
            push!(stack, operand)
        elseif op in (:ADD, :MUL, :SUB)
            b, a = pop!(stack), pop!(stack)
            push!(stack, (ADD = +, MUL = *, SUB = -)[op](a, b))
        elseif op == :DUP || op == :OVER
            push!(stack, stack[op == :DUP ? end : end - 1])
        elseif op == :SWAP
            stack[end-1:end] = stack[end:-1:end-1]
        elseif op == :JUMP || op == :JUMPZ && pop!(stack) == 0
            pc = operand
        elseif op == :DROP
            pop!(stack)
        elseif op == :PRINT
            println("> ", stack[end])
        end
    end
    stack
end

factorial_source = """
push 1; push 10
again: dup; jumpz done
swap; over; mul; swap; push 1; sub; jump again
done: drop; print
"""
program = assemble(factorial_source)
println(program[3:4])
println(execute(program))

for source in ("top: jump top", "push 1; add", "push 2; negate", "over")
    try
        execute(assemble(source))
    catch e
        println(sprint(showerror, e))
    end
end
