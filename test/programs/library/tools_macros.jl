@enum Color red green = 5 blue
@enum Small::UInt8 begin
    low = 2^3
    high
end
println(red, " ", Int(blue), " ", Color(5), " ", instances(Color), " ", [red, blue], " ", (low, repr(high)))
println(red < blue, " ", Symbol(green), " ", typemin(Color), " ", typemax(Small), " ", repr(Integer(high)))
println(supertype(Color), " ", sizeof(Small), " ", isbits(red), " ", red .== [red, blue], " ", sort([blue, red]))
println(Dict(red => 1)[red], " ", "$green", " ", red == green, " ", red in (blue, red))
display(high)
display(Color)
display([red, blue])
following(c::Color) = c == red ? green : c == green ? blue : red
println(following.(instances(Color)))
try
    Color(2)
catch e
    println(e)
end

Base.@kwdef struct Settings{T<:Real}
    step::T = 1
    limit::T = 2step
    name
end
@kwdef mutable struct Counter <: Number
    count::Int = 0
end
println(Settings(name = "a"), " ", Settings{Float64}(step = 2, name = :b), " ", Settings(1, 2, 3), " ", Counter().count)
try
    Settings()
catch e
    println(e)
end

loose(@nospecialize(x), @nospecialize(y::Int = 2)) = (@nospecialize; (x, y))
Base.@assume_effects :total pure(x) = x + 1
Base.@constprop :aggressive folded(x) = x - 1
println(loose(1), loose(1, 3), " ", pure(1), " ", folded(1), " ", @static(true ? 1 : 2))
println(@evalpoly(2, 1, 2, 3), " ", @something(nothing, Some(nothing), error()), " ", @something(1, error()))
println(basename(@__FILE__), " ", basename(@__DIR__), " ", isabspath(@__FILE__), " ", @__LINE__, " ", @__MODULE__)
module Inner
here() = @__MODULE__
end
println(Inner.here())
@info "logs go to stderr" red total = (println("arguments are evaluated"); 1)
@debug "unless the level is off" error()
