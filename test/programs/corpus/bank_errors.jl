# Custom exceptions, cleanup with finally, and a last error that nobody catches.
abstract type BankError <: Exception end

struct Overdrawn <: BankError
    owner::String
    missing_cents::Int
end

struct Frozen <: BankError end

Base.showerror(io::IO, e::Overdrawn) = print(io, e.owner, " is short of ", money(e.missing_cents))
Base.showerror(io::IO, ::Frozen) = print(io, "the account is frozen")

money(cents) = string('$', cents ÷ 100, '.', lpad(cents % 100, 2, '0'))

mutable struct Account
    owner::String
    cents::Int
    frozen::Bool
    Account(owner, cents=0) = cents < 0 ? throw(DomainError(cents, "negative opening balance")) : new(owner, cents, false)
end

function change!(account, cents)
    account.frozen && throw(Frozen())
    account.cents + cents >= 0 || throw(Overdrawn(account.owner, -cents - account.cents))
    account.cents += cents
end

const journal = String[]

function transaction(body, accounts...)
    saved = map(a -> a.cents, accounts)
    try
        body()
        return :committed
    catch e
        for (account, cents) in zip(accounts, saved)
            account.cents = cents
        end
        e isa BankError || rethrow()
        println("rolled back: ", sprint(showerror, e))
        return :aborted
    finally
        push!(journal, join(money.(getfield.(accounts, :cents)), "/"))
    end
end

transfer!(from, to, cents) = transaction(from, to) do
    change!(to, cents)
    change!(from, -cents)
end

ann, bob = Account("Ann", 10_000), Account("Bob")
@show transfer!(ann, bob, 2550)
@show transfer!(bob, ann, 9999)
ann.frozen = true
@show transfer!(ann, bob, 1)
ann.frozen = false
try
    transfer!(ann, bob, 0.5)
catch e
    showerror(stdout, e)
    println()
end
println(journal)
println(ann, " ", bob)
Account("Eve", -5)
println("not reached")
