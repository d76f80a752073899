using InteractiveUtils

line(x) = 2x + 1
pick(x::Integer) = 1.0
pick(x::Int) = "int"
pick(x::Vector{T}, rest...) where {T<:Real} = x[1]
unstable(x) = x > 0 ? x : 0

println(Base.return_types(line, (Int32,)), Base.return_types(line, Tuple{Float32}), Base.return_types(line, (Int, Int)))
println(Base.return_types(pick, (Integer,)), Base.return_types(pick, (Vector{Float64},)))
println(Base.return_types(unstable, (Float64,)), " ", last(@code_typed line(1.0)), " ", length(code_typed(line, (Int,))))

heading(method) = first(split(string(method), " @ "))
println(heading(@which line(1)), "; ", heading(@which pick(0x01)), "; ", heading(@which pick([1], 2)))
println(length(methods(pick)), " ", length(methods(pick, (Int,))), " ", which(pick, (Int,)) isa Method)
println(which(pick, (Int8,)) === which(pick, Tuple{Bool}), " ", which(pick, (Int8,)) === @which pick(1))

println(occursin("fadd", sprint(code_llvm, line, (Float64,))), " ", occursin("fadd", sprint(code_llvm, line, (Int,))))
println(occursin("ret", sprint(io -> code_native(io, line, (Int,); debuginfo = :none))))
