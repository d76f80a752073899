# Closures, try, dispatch, modules, redefinition and loops that move into compiled code.
function g1()
    fs = Any[]
    for i in 1:3
        j = 2i
        push!(fs, () -> (j += 1; i + j))
    end
    fs[1]() + fs[1]() + fs[3]()
end
@show g1()
function g2(n)
    fact(k) = k <= 1 ? 1 : k * fact(k-1)
    ev(k) = k == 0 || od(k-1)
    od(k) = k != 0 && ev(k-1)
    fact(n), ev(n)
end
println(g2(5)[1], g2(5)[2])
function g3(c)
    if c; y = 1; end
    try; y; catch e; println(typeof(e)); 0; end
end
@show g3(true) g3(false)
function g4()
    for i in 1:5
        try
            i == 2 && continue
            i == 4 && return i
            try error("x") finally print("f$i ") end
        catch e
            print("c ")
        finally
            print("F ")
        end
    end
end
@show g4()
abstract type A end
struct B <: A; x::Int; end
struct C <: A; x::Float64; end
v(a::B) = a.x; v(a::C) = a.x
function g5(xs) t = 0; for x in xs; t += v(x); end; t end
@show g5(A[B(1), C(2.5)])
mutable struct Node; val::Int; left::Union{Nothing,Node}; right::Union{Nothing,Node}; end
ins(::Nothing, k) = Node(k, nothing, nothing)
function ins(n::Node, k) k < n.val ? (n.left = ins(n.left, k)) : (n.right = ins(n.right, k)); n end
cnt(n) = n === nothing ? 0 : 1 + cnt(n.left) + cnt(n.right)
function g6() r = nothing; for k in 1:1000; r = ins(r, (k*7919) % 1009); end; cnt(r), r.left === nothing ? 0 : r.left.val end
println(g6()[1], " ", g6()[2])
struct Poly{T}; c::Vector{T}; end
(p::Poly)(x; s=1) = s*(p.c[1] + p.c[2]*x)
@show Poly([1,2])(3) Poly([1,2])(3; s=2.0)
grow(x, n) = n == 0 ? 0 : 1 + grow((x,), n-1)
@show grow(1, 100)
function g7(n) x = 1; for i in 1:n; x = (x,); end; n end
@show g7(5)
module M
export q
const K = 3
z = 4
q(x) = K*x + z
module N
w() = 5
end
end
using .M
@show q(2) M.N.w() M.z
rate(x) = 1
outer() = rate(1.0) + 1
@show outer()
rate(x::Float64) = 2.5
@show outer()
amb(x::Int, y) = 1; amb(x, y::Int) = 2
try amb(1,1) catch e; println(typeof(e)) end
h(x::T, ys::T...) where {T} = T
h(x...) = 0
@show h(1,2,3) h(1,2.0) h(1.0)
function g8(x::T) where T
  inner(y::T) = y + one(T)
  inner(x)
end
@show g8(1.5)
let a = 1, b
  b = a + 1
  global gg = b
end
@show gg
function g9(t)
  s = 0
  for x in t; s += x; end
  a, (b, c) = 1, (2, 3)
  s + a + b + c
end
@show g9((1, 2.0, 3))
x::Int = 3
fx() = x + 1
@show fx()
x = 4.0
@show fx()
function g10(n)
  local r::Float64 = 0
  i = 0
  while true
    i += 1
    i > n && break
    r += i
  end
  r
end
@show g10(4)
function g11(b) if b; 1 else 2 end end
try g11(1) catch e; println(typeof(e)) end
struct Cons; h::Int; t::Union{Nothing,Cons}; end
len(c) = c === nothing ? 0 : 1 + len(c.t)
@show len(Cons(1, Cons(2, nothing)))
s = 0
for i in 1:300, j in 1:300
  k = i*j
  global s += k % 3 == 0 ? 1 : 0.5
end
@show s
let t = 0, u = zeros(10)
 for i in 1:100000
   for j in 1:10; u[j] += i; t += j end
 end
 println(t, " ", u[3])
end
