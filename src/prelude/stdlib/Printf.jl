# `@printf` and `@sprintf` split their format as they expand, and call `format_item` for each `%` item.

# The conversion is a constant, so this shrinks to one call.
@inline function format_item(conversion::Char, flags::String, width::Integer, precision::Integer, x)
    if conversion === 's'
        is_ready = x isa String && flags === "" && precision === -1
        format_plain('s', flags, Int(width), 0, is_ready ? x : item_text(flags, precision, x))
    elseif conversion === 'c'
        format_plain('s', flags, Int(width), 0, item_character(x))
    else
        number = x isa Union{BitInteger,IEEEFloat} ? x : item_number(conversion, x)
        format_plain(conversion, flags, Int(width), Int(precision), number)
    end
end

@opaque function item_text(flags::String, precision::Integer, x)::String
    text = string_find(flags, "#", 1) > 0 ? repr(x) : string(x)
    precision < 0 ? text : cut_to_width(text, Int(precision))
end
@opaque item_character(x)::String = string(Char(first(x)))
@opaque item_number(conversion::Char, x) = conversion in "diuxXo" && !(x isa AbstractFloat) ? Int(x) : Float64(x)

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
wrong_argument_count(wanted, given) =
    ArgumentError("Number of format specifiers and number of provided args differ: $wanted != $given")
