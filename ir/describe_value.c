// Simple values as Julia writes them.
#include "ir/describe.h"
#include "ir/method.h"
#include "ir/value.h"

#include <ctype.h>
#include <inttypes.h>
#include <utf8proc.h>

// The byte that follows decides how many digits an escape needs.
static void describe_escaped(Text *out, int32_t point, unsigned char next) {
    static const char controls[] = "\a\b\t\n\v\f\r\x1b";
    const char *control = point && point < ' ' ? strchr(controls, point) : NULL;
    if (control)
        text_format(out, "\\%c", "abtnvfre"[control - controls]);
    else if (!point && (next < '0' || next > '7'))
        text_add(out, "\\0");
    else if (point < 0x80)
        text_format(out, "\\x%02x", point);
    else if (point <= 0xffff)
        text_format(out, "\\u%0*x", isxdigit(next) ? 4 : 2, point);
    else
        text_format(out, "\\U%0*x", isxdigit(next) ? 8 : 4, point);
}

// `bytes` are terminated.
static void describe_quoted(Text *out, const char *bytes, size_t length, char quote) {
    text_add_bytes(out, &quote, 1);
    for (size_t at = 0; at < length;) {
        int32_t point = 0;
        ptrdiff_t size = utf8proc_iterate((const uint8_t *)bytes + at, (ptrdiff_t)(length - at), &point);
        if (size < 0) {
            text_format(out, "\\x%02x", (uint8_t)bytes[at++]);
            continue;
        }
        if (point == quote || point == '\\' || (point == '$' && quote == '"'))
            text_add(out, "\\");
        utf8proc_category_t category = utf8proc_category(point);
        if (category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_ZS)
            text_add_bytes(out, bytes + at, (size_t)size);
        else
            describe_escaped(out, point, (unsigned char)bytes[at + (size_t)size]);
        at += (size_t)size;
    }
    text_add_bytes(out, &quote, 1);
}

// Several times faster than printf.
static void describe_integer(Text *out, Value integer) {
    bool is_negative = integer->type->name->shape == SHAPE_SIGNED && value_signed(integer) < 0;
    uint64_t rest = is_negative ? -(uint64_t)value_signed(integer) : value_bits(integer);
    char digits[sizeof "18446744073709551615"];
    size_t first = sizeof digits;
    do
        digits[--first] = (char)('0' + (rest % 10));
    while (rest /= 10);
    if (is_negative)
        digits[--first] = '-';
    text_add_bytes(out, digits + first, sizeof digits - first);
}

static void describe_char(Text *out, Value character) {
    uint32_t bits = (uint32_t)value_bits(character);
    do {
        text_add_bytes(out, &(char){(char)(bits >> 24)}, 1);
        bits <<= 8;
    } while (bits);
}

static bool is_among_words(const char *word, const char *words) {
    return !strchr(word, ' ') && strstr(words, formatted(" %s ", word));
}

// A name, or one mathematical sign.
static bool is_word_or_sign(const Symbol *symbol) {
    for (size_t at = 0; at < symbol->length;) {
        int32_t point = 0;
        ptrdiff_t size =
            utf8proc_iterate((const uint8_t *)symbol->bytes + at, (ptrdiff_t)(symbol->length - at), &point);
        utf8proc_category_t category = size < 0 ? UTF8PROC_CATEGORY_CN : utf8proc_category(point);
        bool starts = point == '_' ||
                      (category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_LO) ||
                      category == UTF8PROC_CATEGORY_SO || point == U'∂' || point == U'∇';
        bool continues = point == '!' || point == U'′' ||
                         (category >= UTF8PROC_CATEGORY_MN && category <= UTF8PROC_CATEGORY_NO);
        if (!starts && !(at && continues))
            return category == UTF8PROC_CATEGORY_SM && size > 1 && (size_t)size == symbol->length;
        at += (size_t)size;
    }
    return symbol->length && !is_among_words(symbol->bytes, " true false ");
}

static void describe_symbol(Text *out, const Symbol *symbol) {
    static const char operators[] =
        " + - * / \\ ^ % < > <= >= == != !== & | && || ! ~ += -= *= /= ^= -> <: >: "
        ". .. ... ? $ // << >> >>> |> <| ++ ";
    if (is_among_words(symbol->bytes, " = == === => : :: ")) {
        text_format(out, ":(%s)", symbol->bytes);
        return;
    }
    if (is_word_or_sign(symbol) || is_among_words(symbol->bytes, operators) ||
        (symbol->bytes[0] == '.' && is_among_words(symbol->bytes + 1, operators))) {
        text_format(out, ":%s", symbol->bytes);
        return;
    }
    text_add(out, "Symbol(");
    describe_quoted(out, symbol->bytes, symbol->length, '"');
    text_add(out, ")");
}

static void describe_tuple(Text *out, Value tuple) {
    size_t count = tuple->type->count;
    text_add(out, "(");
    for (size_t at = 0; at < count; at++) {
        text_add(out, at ? ", " : "");
        describe_value(out, value_field(tuple, at));
    }
    text_add(out, count == 1 ? ",)" : ")");
}

void describe_value(Text *out, Value value) {
    Type *type = value->type;
    if (type == types.string) {
        describe_quoted(out, ((String *)value)->bytes, ((String *)value)->length, '"');
    } else if (type == types.character) {
        Text bytes = {0};
        describe_char(&bytes, value);
        describe_quoted(out, bytes.bytes, bytes.length, '\'');
    } else if (type == types.symbol) {
        describe_symbol(out, (Symbol *)value);
    } else if (type->name->shape == SHAPE_UNSIGNED) {
        text_format(out, "0x%0*" PRIx64, (int)(2 * type->name->primitive_size), value_bits(value));
    } else if (type->name->shape == SHAPE_FLOAT) {
        describe_float(out, value, FLOAT_TYPED);
    } else if (type->name->is_function && type->name->name->bytes[0] != '#' &&
               !symbol_is(type->name->name, ":")) {
        describe_name(out, type->name, true);
    } else if (type->name->is_function) {
        text_format(out, "%s()", type_text(type));
    } else {
        describe_plainly(out, value);
    }
}

void describe_plainly(Text *out, Value value) {
    Type *type = value->type;
    Shape shape = type->name->shape;
    if (type == types.string || type == types.symbol)
        text_add_bytes(out, ((String *)value)->bytes, ((String *)value)->length);
    else if (type == types.character)
        describe_char(out, value);
    else if (shape == SHAPE_SIGNED || shape == SHAPE_UNSIGNED)
        describe_integer(out, value);
    else if (shape == SHAPE_BOOL)
        text_add(out, value_bits(value) ? "true" : "false");
    else if (shape == SHAPE_FLOAT)
        describe_float(out, value, FLOAT_PRINTED);
    else if (value == value_nothing)
        text_add(out, "nothing");
    else if (is_type(value))
        describe_type(out, (Type *)value);
    else if (type == types.module)
        describe_module(out, (Module *)value);
    else if (type == types.method)
        text_add(out, ((Method *)value)->name->bytes);
    else if (type->name->is_function)
        text_add(out, type->name->name->bytes);
    else if (type_is(type, types.tuple))
        describe_tuple(out, value);
    else
        text_format(out, type_instance(type) ? "%s()" : "%s(…)", type_text(type));
}

const char *value_text(Value value) {
    Text out = {0};
    describe_value(&out, value);
    return text_string(&out);
}
