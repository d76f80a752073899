// Builtins on text. Positions are bytes and count from 1; the library checks them.
#include "ir/describe.h"
#include "src/runtime/evaluators.h"

#include <stdlib.h>

static const String *string_at(const Value *args, size_t index) { return (const String *)args[index]; }

EVALUATOR(string_size) { return box_int((int64_t)string_at(args, 0)->length); }

EVALUATOR(string_byte) {
    size_t offset = (size_t)value_int(args[1]) - 1;
    return box_bits(types.uint8,
                    offset < string_at(args, 0)->length ? (uint8_t)string_at(args, 0)->bytes[offset] : 0);
}

// `string_slice(string, first, last)`
EVALUATOR(string_slice) {
    int64_t first = value_int(args[1]);
    int64_t last = value_int(args[2]);
    bool is_inside = first >= 1 && first <= last && (size_t)last <= string_at(args, 0)->length;
    return is_inside ? string_new(string_at(args, 0)->bytes + first - 1, (size_t)(last - first + 1))
                     : string_of("");
}

EVALUATOR(string_concat) {
    Text text = {0};
    for (size_t at = 0; at < count; at++)
        text_add_bytes(&text, string_at(args, at)->bytes, string_at(args, at)->length);
    return string_new(text.bytes, text.length);
}

// -1, 0 or 1
EVALUATOR(string_compare) {
    const String *left = string_at(args, 0);
    const String *right = string_at(args, 1);
    int order =
        memcmp(left->bytes, right->bytes, left->length < right->length ? left->length : right->length);
    return box_int(order ? (order > 0) - (order < 0)
                         : (left->length > right->length) - (left->length < right->length));
}

EVALUATOR(string_from_bytes) { return string_new(((Array *)args[0])->data, ((Array *)args[0])->length); }

EVALUATOR(symbol) { return (Value)symbol_new(string_at(args, 0)->bytes, string_at(args, 0)->length); }

static Value described(void (*describe)(Text *, Value), Value value) {
    Text text = {0};
    describe(&text, value);
    return string_new(text.bytes, text.length);
}

EVALUATOR(plain_text) { return described(describe_plainly, args[0]); }

EVALUATOR(literal_text) { return described(describe_value, args[0]); }

// `format_number(format, x)`. The library builds the C format to suit a Float64 or a 64-bit integer.
#pragma clang diagnostic ignored "-Wformat-nonliteral"
EVALUATOR(format_number) {
    const char *format = string_at(args, 0)->bytes;
    return string_of(args[1]->type == types.float64 ? formatted(format, value_float(args[1]))
                                                    : formatted(format, value_bits(args[1])));
}

// `parse_float(T, string)` gives nothing unless the whole string is a number.
EVALUATOR(parse_float) {
    const String *text = string_at(args, 1);
    char *end = NULL;
    double number = (Type *)args[0] == types.float32 ? strtof(text->bytes, &end) : strtod(text->bytes, &end);
    return text->length && end == text->bytes + text->length ? box_float((Type *)args[0], number)
                                                             : value_nothing;
}
