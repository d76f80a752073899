# Locks, as the one thread sees them.

export ReentrantLock, lock, unlock, trylock, islocked

abstract type AbstractLock end
mutable struct ReentrantLock <: AbstractLock
    depth::Int
    ReentrantLock() = new(0)
end

islocked(l::AbstractLock) = l.depth > 0
trylock(l::AbstractLock) = (l isa ReentrantLock || !islocked(l)) && (l.depth += 1; true)
lock(l::AbstractLock) = check(trylock(l), ErrorException, "deadlock: this thread already holds the lock")
function unlock(l::AbstractLock)
    check(islocked(l), ErrorException, "unlock count must match lock count")
    l.depth -= 1
    nothing
end

function lock(f, l::AbstractLock)
    lock(l)
    try
        f()
    finally
        unlock(l)
    end
end
