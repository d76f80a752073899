# A calculator: tokens, recursive descent into a tree, evaluation and symbolic derivatives.
abstract type Term end
struct Constant <: Term; value::Float64; end
struct Variable <: Term; name::Symbol; end
struct Binary{Op} <: Term
    left::Term
    right::Term
end

function tokenize(text)
    tokens = Union{Float64,Symbol,Char}[]
    i = 1
    while i <= length(text)
        c = text[i]
        if isdigit(c) || isletter(c)
            stop = something(findnext(c -> !(isdigit(c) || isletter(c) || c == '.'), text, i), length(text) + 1)
            word = text[i:stop-1]
            push!(tokens, isdigit(c) ? parse(Float64, word) : Symbol(word))
            i = stop
        else
            isspace(c) || push!(tokens, c)
            i += 1
        end
    end
    tokens
end

function atom!(tokens)
    isempty(tokens) && error("unexpected end")
    token = popfirst!(tokens)
    token isa Float64 && return Constant(token)
    token isa Symbol && return Variable(token)
    token == '-' && return Binary{:-}(Constant(0), atom!(tokens))
    token == '(' || error("unexpected ", repr(token))
    inner = terms!(tokens)
    @assert !isempty(tokens) && popfirst!(tokens) == ')' "unclosed parenthesis"
    inner
end

function chain!(operand!, tokens, operators)
    tree = operand!(tokens)
    while !isempty(tokens) && tokens[1] in operators
        tree = Binary{Symbol(popfirst!(tokens))}(tree, operand!(tokens))
    end
    tree
end
factors!(tokens) = chain!(atom!, tokens, ('*', '/'))
terms!(tokens) = chain!(factors!, tokens, ('+', '-'))

const OPERATIONS = Dict(:+ => +, :- => -, :* => *, :/ => /)
evaluate(t::Constant; _...) = t.value
evaluate(t::Variable; bindings...) = bindings[t.name]
evaluate(t::Binary{Op}; bindings...) where {Op} = OPERATIONS[Op](evaluate(t.left; bindings...), evaluate(t.right; bindings...))

∂(::Constant, x) = Constant(0)
∂(t::Variable, x) = Constant(t.name === x)
∂(t::Union{Binary{:+},Binary{:-}}, x) = typeof(t)(∂(t.left, x), ∂(t.right, x))
∂(t::Binary{:*}, x) = Binary{:+}(Binary{:*}(∂(t.left, x), t.right), Binary{:*}(t.left, ∂(t.right, x)))

Base.show(io::IO, t::Constant) = show(io, isinteger(t.value) ? Int(t.value) : t.value)
Base.show(io::IO, t::Variable) = print(io, t.name)
Base.show(io::IO, t::Binary{Op}) where {Op} = print(io, "($(t.left) $Op $(t.right))")

println(tokenize("2.5*(x1 + 4)"))
for source in ["1 + 2*3 - 4/8", "-(x - y) * x", "2 * (x + ", "(1", "3 + * 4"]
    try
        tree = source |> tokenize |> terms!
        println(tree, " = ", evaluate(tree, x=3, y=0.5), " :: ", typeof(tree))
    catch e
        println(e)
    end
end
slope = ∂(terms!(tokenize("x*x + 3*x*y")), :x)
println(slope, " = ", evaluate(slope; x=2, y=10))
