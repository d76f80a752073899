# Threads, of which there is one: `@threads` runs its iterations in order.

export nthreads, threadid, Atomic, SpinLock, atomic_add!, atomic_sub!, atomic_and!, atomic_or!, atomic_xor!, atomic_max!,
    atomic_min!, atomic_xchg!, atomic_cas!

nthreads(pool::Symbol=:default) = pool === :interactive ? 0 : 1
threadid() = 1
maxthreadid() = 1

mutable struct Atomic{T}
    value::T
end
Atomic{T}() where {T} = Atomic{T}(zero(T))
Atomic() = Atomic{Int}()
getindex(a::Atomic) = a.value
setindex!(a::Atomic, x) = (a.value = x; a)
eltype(::Type{Atomic{T}}) where {T} = T

# Each returns the value from before.
atomic_xchg!(a::Atomic{T}, x::T) where {T} = (old = a.value; a.value = x; old)
atomic_add!(a::Atomic{T}, x::T) where {T} = atomic_xchg!(a, a.value + x)
atomic_sub!(a::Atomic{T}, x::T) where {T} = atomic_xchg!(a, a.value - x)
atomic_and!(a::Atomic{T}, x::T) where {T} = atomic_xchg!(a, a.value & x)
atomic_or!(a::Atomic{T}, x::T) where {T} = atomic_xchg!(a, a.value | x)
atomic_xor!(a::Atomic{T}, x::T) where {T} = atomic_xchg!(a, xor(a.value, x))
atomic_max!(a::Atomic{T}, x::T) where {T} = atomic_xchg!(a, max(a.value, x))
atomic_min!(a::Atomic{T}, x::T) where {T} = atomic_xchg!(a, min(a.value, x))
atomic_cas!(a::Atomic{T}, expected::T, x::T) where {T} = atomic_xchg!(a, a.value === expected ? x : a.value)

mutable struct SpinLock <: AbstractLock
    depth::Int
    SpinLock() = new(0)
end
