# Functions made from other functions.

export ∘, |>, ComposedFunction, Returns, splat, isequal, in, ∈, ∉, ∋, ∌

|>(x, f) = f(x)

struct ComposedFunction{O,I} <: Function
    outer::O
    inner::I
end
(c::ComposedFunction)(args...; keywords...) = c.outer(c.inner(args...; keywords...))

∘(f) = f
∘(f, g) = ComposedFunction{Typeof(f),Typeof(g)}(f, g)
∘(f, g, h, more...) = ∘(f ∘ g, h, more...)
!(f::Function) = (!) ∘ f

struct Fix1{F,T} <: Function
    f::F
    x::T
    Fix1(f, x) = new{Typeof(f),Typeof(x)}(f, x)
end
(fixed::Fix1)(args...) = fixed.f(fixed.x, args...)

struct Fix2{F,T} <: Function
    f::F
    x::T
    Fix2(f, x) = new{Typeof(f),Typeof(x)}(f, x)
end
(fixed::Fix2)(y) = fixed.f(y, fixed.x)

==(x) = Fix2(==, x)
!=(x) = Fix2(!=, x)
<(x) = Fix2(<, x)
<=(x) = Fix2(<=, x)
>(x) = Fix2(>, x)
>=(x) = Fix2(>=, x)
isequal(x) = Fix2(isequal, x)
in(items) = Fix2(in, items)
∉(items) = Fix2(∉, items)
∋(x) = Fix2(∋, x)
∌(x) = Fix2(∌, x)

struct Splat{F} <: Function
    f::F
    Splat(f) = new{Typeof(f)}(f)
end
(s::Splat)(args) = s.f(args...)
splat(f) = Splat(f)

struct Returns{V} <: Function
    value::V
end
(r::Returns)(args...; keywords...) = r.value
