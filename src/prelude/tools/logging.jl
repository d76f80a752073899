# What `@info`, `@warn` and `@error` print. `details` alternates names and values.

@opaque function log_message(level::String, origin::Module, place::String, message, details...)::Nothing
    lines = String[line for line in split(chomp(string(level, ": ", message)), '\n')]
    for at in 1:2:length(details)
        push!(lines, string("  ", details[at], " = ", repr(details[at+1])))
    end
    level == "Info" || push!(lines, string("@ ", origin, " ", place))
    for (at, line) in enumerate(lines)
        println(stderr, length(lines) == 1 ? "[ " : at == 1 ? "┌ " : at == length(lines) ? "└ " : "│ ", line)
    end
end
