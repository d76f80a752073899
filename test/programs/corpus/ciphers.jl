# Classical ciphers, run-length coding, checksums and number bases.
function shift(c::Char, by::Integer)
    isletter(c) && isascii(c) || return c
    base = isuppercase(c) ? 'A' : 'a'
    base + mod(c - base + by, 26)
end

caesar(text, by) = map(c -> shift(c, by), text)

function vigenere(text, key; decode=false)
    shifts = Iterators.cycle(k - 'a' for k in key)
    String([shift(c, decode ? -s : s) for (c, s) in zip(text, shifts)])
end

crack(secret) = argmax(by -> count(in("etaoin"), lowercase(caesar(secret, -by))), 0:25)

function run_lengths(text)
    runs = Tuple{Char,Int}[]
    for c in text
        if !isempty(runs) && runs[end][1] == c
            runs[end] = (c, runs[end][2] + 1)
        else
            push!(runs, (c, 1))
        end
    end
    runs
end

function crc32(bytes)
    crc = typemax(UInt32)
    for byte in bytes
        crc = xor(crc, byte)
        for _ in 1:8
            crc = crc & 1 == 1 ? (crc >> 1) ⊻ 0xedb88320 : crc >> 1
        end
    end
    ~crc
end

fnv1a(text) = foldl((h, b) -> (h ⊻ b) * 0x00000100000001b3, codeunits(text), init=0xcbf29ce484222325)

message = "Meet at the station at nine, not ten!"
secret = caesar(message, 11)
println(secret, " (shift ", crack(secret), ")")
coded = vigenere(message, "lemon")
println(coded, "\n", vigenere(coded, "lemon", decode=true) == message)

runs = run_lengths("aaabccdddd→→")
println(runs, " ", prod(string(n, c) for (c, n) in runs), " ", *((c^n for (c, n) in runs)...))

@show crc32(codeunits("123456789")) fnv1a("hello")
println(Vector{UInt8}("añb"), " ", length("añb"), " ", ncodeunits("añb"), " ", collect(eachindex("añb")))
println(string(2024, base=2), " ", string(255, base=16, pad=4), " ", parse(Int, "zz", base=36), " ", tryparse(Int, "12x"))
println(Int('€'), " ", Char(955), " ", repr("tab\tquote\"dollar\$"), " ", reverse("añb"))
println(startswith(message, "Meet"), " ", occursin("nine", message), " ", findfirst("at", message), " ", findlast('t', message))
