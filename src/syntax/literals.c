// Numbers, characters and escapes.
#include "src/syntax/lexer.h"

#include <ctype.h>
#include <errno.h>
#include <math.h>
#include <stdlib.h>
#include <utf8proc.h>

static bool is_digit_in(char digit, int base) {
    return base == 16 ? isxdigit((unsigned char)digit) : digit >= '0' && digit < '0' + base;
}

// Copies digits, without the underscores between them.
static void take_digits(Lexer *lexer, Text *digits, int base) {
    for (const char *text = lexer_text(lexer);; text++, lexer->position++) {
        if (is_digit_in(*text, base))
            text_add_bytes(digits, text, 1);
        else if (*text != '_' || !is_digit_in(text[1], base))
            return;
    }
}

static _Noreturn void refuse_wide_integer(Lexer *lexer, uint32_t start) {
    fail_at(&lexer->failure, DIAGNOSTIC_UNSUPPORTED, span_from(lexer, start),
            "an integer literal of more than 64 bits");
}

// The digits written, and not their value, give an unsigned literal its width.
static Value lex_unsigned(Lexer *lexer, int base) {
    uint32_t start = lexer->position;
    lexer->position += 2;
    Text digits = {0};
    take_digits(lexer, &digits, base);
    size_t bits = digits.length * (size_t)__builtin_ctz((unsigned)base);
    if (base == 8)
        bits -= digits.bytes[0] < '2' ? 2 : digits.bytes[0] < '4';
    if (bits > 64)
        refuse_wide_integer(lexer, start);
    Type *widths[] = {types.uint8, types.uint16, types.uint32, types.uint64};
    return box_bits(widths[(bits > 8) + (bits > 16) + (bits > 32)], strtoull(digits.bytes, NULL, base));
}

// Returns the exponent's letter, or 0 if there is no exponent, as in `2e + 1`.
static char take_exponent(Lexer *lexer, Text *digits) {
    const char *text = lexer_text(lexer);
    if (*text != 'e' && *text != 'E' && *text != 'f')
        return 0;
    bool has_sign = text[1] == '+' || text[1] == '-';
    if (!isdigit((unsigned char)text[1 + has_sign]))
        return 0;
    text_add(digits, text[1] == '-' ? "e-" : "e");
    lexer->position += 1 + has_sign;
    take_digits(lexer, digits, 10);
    return *text;
}

static Value lex_hexadecimal_float(Lexer *lexer) {
    const char *text = lexer_text(lexer);
    if (strncmp(text, "0x", 2) != 0 || text[2 + strspn(text + 2, "0123456789abcdefABCDEF.")] != 'p')
        return NULL;
    char *end = NULL;
    double number = strtod(text, &end);
    lexer->position += (uint32_t)(end - text);
    return box_float(types.float64, number);
}

Value lex_number(Lexer *lexer) {
    Value hexadecimal = lex_hexadecimal_float(lexer);
    if (hexadecimal)
        return hexadecimal;
    uint32_t start = lexer->position;
    const char *text = lexer_text(lexer);
    static const char prefixes[] = "xob";
    static const int bases[] = {16, 8, 2};
    const char *prefix = text[0] == '0' && text[1] ? strchr(prefixes, text[1]) : NULL;
    if (prefix && is_digit_in(text[2], bases[prefix - prefixes]))
        return lex_unsigned(lexer, bases[prefix - prefixes]);

    Text digits = {0};
    take_digits(lexer, &digits, 10);
    text = lexer_text(lexer);
    bool has_point = text[0] == '.' && text[1] != '.';
    if (has_point && text[1] && strchr("+-*/^", text[1]))
        fail_at(&lexer->failure, DIAGNOSTIC_SYNTAX, span_from(lexer, start),
                "`.` could belong to the number or to the operator; add a space");
    if (has_point) {
        text_add(&digits, ".");
        lexer->position++;
        take_digits(lexer, &digits, 10);
    }
    char exponent = take_exponent(lexer, &digits);
    if (has_point || exponent) {
        double number = exponent == 'f' ? strtof(digits.bytes, NULL) : strtod(digits.bytes, NULL);
        if (isinf(number))
            fail_at(&lexer->failure, DIAGNOSTIC_SYNTAX, span_from(lexer, start),
                    "this literal is too large for a float");
        return box_float(exponent == 'f' ? types.float32 : types.float64, number);
    }
    errno = 0;
    uint64_t magnitude = strtoull(digits.bytes, NULL, 10);
    bool is_least = magnitude == (uint64_t)INT64_MIN && start && lexer->source->text[start - 1] == '-';
    if (errno || (magnitude > INT64_MAX && !is_least))
        refuse_wide_integer(lexer, start);
    return box_int((int64_t)magnitude);
}

static int32_t take_code(Lexer *lexer, int base, size_t most_digits) {
    char digits[9] = {0};
    for (size_t at = 0; at < most_digits && is_digit_in(*lexer_text(lexer), base); at++)
        digits[at] = lexer->source->text[lexer->position++];
    long code = digits[0] ? strtol(digits, NULL, base) : -1;
    return code > 0x10ffff ? -1 : (int32_t)code;
}

void lex_escape(Lexer *lexer, Text *out) {
    static const char letters[] = "abtnvfre\\\"'$`";
    static const char meanings[] = "\a\b\t\n\v\f\r\x1b\\\"'$`";
    uint32_t start = lexer->position++;
    char letter = *lexer_text(lexer);
    const char *simple = letter ? strchr(letters, letter) : NULL;
    bool is_unicode = letter == 'u' || letter == 'U';
    lexer->position += simple || is_unicode || letter == 'x';
    int32_t code = -1;
    if (simple)
        code = (unsigned char)meanings[simple - letters];
    else if (is_unicode)
        code = take_code(lexer, 16, letter == 'u' ? 4 : 8);
    else
        code = letter == 'x' ? take_code(lexer, 16, 2) : take_code(lexer, 8, 3);
    if (code < 0 || (!is_unicode && code > UINT8_MAX))
        fail_at(&lexer->failure, DIAGNOSTIC_SYNTAX, span_from(lexer, start), "invalid escape sequence");
    uint8_t bytes[4] = {(uint8_t)code};
    text_add_bytes(out, (const char *)bytes, is_unicode ? (size_t)utf8proc_encode_char(code, bytes) : 1);
}

Value lex_character(Lexer *lexer) {
    uint32_t start = lexer->position++;
    Text bytes = {0};
    if (*lexer_text(lexer) == '\\')
        lex_escape(lexer, &bytes);
    else if (*lexer_text(lexer))
        do
            text_add_bytes(&bytes, lexer->source->text + lexer->position++, 1);
        while ((*lexer_text(lexer) & 0xc0) == 0x80 && bytes.length < 4);
    if (*lexer_text(lexer) != '\'')
        fail_at(&lexer->failure, DIAGNOSTIC_SYNTAX, span_from(lexer, start),
                "single quotes hold one character; a string takes double quotes");
    lexer->position++;
    return char_from_utf8(bytes.bytes, bytes.length);
}
