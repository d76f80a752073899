#include "ir/describe.h"
#include "ir/shortest_digits.h"
#include "ir/value.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

static void scientific_digits(char *buffer, const Type *type, double magnitude) {
    if (type != types.float16) {
        shortest_digits(buffer, magnitude, type == types.float32);
        return;
    }
    for (int decimals = 0; decimals < 5; decimals++) {
        snprintf(buffer, SHORTEST_DIGITS_SIZE, "%.*e", decimals, magnitude);
        if ((double)(_Float16)strtod(buffer, NULL) == magnitude)
            return;
    }
}

static void add_positional(Text *out, const char *digits, int point) {
    int count = (int)strlen(digits);
    if (point <= 0)
        text_format(out, "0.%.*s%s", -point, "0000", digits);
    else if (count <= point)
        text_format(out, "%s%.*s.0", digits, point - count, "000000");
    else
        text_format(out, "%.*s.%s", point, digits, digits + point);
}

void describe_float(Text *out, Value value, bool typed) {
    Type *type = value->type;
    double number = value_float(value);
    typed &= type != types.float64;
    if (!isfinite(number)) {
        text_format(out, "%s%s", number < 0 ? "-" : "", isnan(number) ? "NaN" : "Inf");
        if (typed)
            text_add(out, type == types.float32 ? "32" : "16");
        return;
    }
    char digits[SHORTEST_DIGITS_SIZE];
    scientific_digits(digits, type, fabs(number));
    char *mark = strchr(digits, 'e');
    int exponent = (int)strtol(mark + 1, NULL, 10);
    *mark = '\0';
    if (digits[1] == '.')
        memmove(digits + 1, digits + 2, strlen(digits + 2) + 1);

    bool single = typed && type == types.float32;
    bool half = typed && type == types.float16;
    text_format(out, "%s%s", half ? "Float16(" : "", signbit(number) ? "-" : "");
    if (exponent >= -4 && exponent < (type == types.float16 ? 3 : 6)) {
        add_positional(out, digits, exponent + 1);
        text_add(out, single ? "f0" : "");
    } else {
        text_format(out, "%c.%s%c%d", digits[0], digits[1] ? digits + 1 : "0", single ? 'f' : 'e', exponent);
    }
    text_add(out, half ? ")" : "");
}
