# `@printf` and `@sprintf` split their format as they expand, and call `format_item` for each `%` item.

@opaque function format_item(conversion::Char, flags::String, width::Integer, precision::Integer, x)::String
    if conversion === 's'
        text = '#' in flags ? repr(x) : string(x)
        format_plain('s', flags, Int(width), -1, precision < 0 ? text : cut_to_width(text, Int(precision)))
    elseif conversion === 'c'
        format_plain('s', flags, Int(width), -1, string(Char(first(x))))
    else
        format_number(conversion, flags, Int(width), Int(precision), x)
    end
end

is_integer_conversion(c::Char) = c === 'd' || c === 'i' || c === 'u' || c === 'x' || c === 'X' || c === 'o'

function format_number(conversion::Char, flags::String, width::Int, precision::Int, x)
    is_integer_conversion(conversion) || return format_plain(conversion, flags, width, precision, Float64(x))
    x isa AbstractFloat && return format_plain('f', flags, width, 0, Float64(x))
    format_plain(conversion, flags, width, precision, x isa BitInteger ? x : Int(x))
end

function cut_to_width(text::String, width::Int)
    for (i, c) in pairs(text)
        width -= textwidth(c)
        width < 0 && return string_slice(text, 1, i - 1)
    end
    text
end

# With a splat among the arguments, their number is known only now.
function format_arguments(given::Tuple, wanted::Int)
    check(length(given) == wanted, wrong_argument_count, wanted, length(given))
    given
end
wrong_argument_count(wanted, given) = ArgumentError("Number of format specifiers and number of provided args differ: $wanted != $given")
