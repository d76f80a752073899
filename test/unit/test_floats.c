// Floats as text. The table's spellings are Julia's.
#include "ir/describe.h"
#include "test/unit/unit.h"

#include <glib.h>
#include <math.h>

static const char *plain_text(Type *type, double number) {
    Text out = {0};
    describe_plainly(&out, box_float(type, number));
    return text_string(&out);
}

TEST(doubles_are_spelled_as_in_julia) {
    static const struct {
        double number;
        const char *text;
    } cases[] = {{0.0, "0.0"},
                 {-0.0, "-0.0"},
                 {0.1, "0.1"},
                 {0.1 + 0.2, "0.30000000000000004"},
                 {1e5, "100000.0"},
                 {1e6, "1.0e6"},
                 {1234567.8, "1.2345678e6"},
                 {1e-4, "0.0001"},
                 {1e-5, "1.0e-5"},
                 {1e23, "1.0e23"},
                 {5e-324, "5.0e-324"},
                 {DBL_MAX, "1.7976931348623157e308"},
                 {-INFINITY, "-Inf"},
                 {NAN, "NaN"}};
    for (size_t at = 0; at < COUNT_OF(cases); at++)
        assert_string_equal(plain_text(types.float64, cases[at].number), cases[at].text);
}

TEST(narrow_floats_show_their_type) {
    assert_string_equal(value_text(box_float(types.float32, 0.1)), "0.1f0");
    assert_string_equal(value_text(box_float(types.float32, 1e-5)), "1.0f-5");
    assert_string_equal(value_text(box_float(types.float32, INFINITY)), "Inf32");
    assert_string_equal(value_text(box_float(types.float16, 0.1)), "Float16(0.1)");
    assert_string_equal(plain_text(types.float32, 1e-5), "1.0e-5");
}

static int significant_digits(const char *text) {
    int count = 0;
    int zeros = 0;
    for (text += strcspn(text, "123456789"); *text && *text != 'e'; text++) {
        zeros += *text == '0';
        if (*text > '0') {
            count += zeros + 1;
            zeros = 0;
        }
    }
    return count;
}

static void assert_shortest(double number) {
    const char *text = plain_text(types.float64, number);
    int digits = significant_digits(text);
    if (strtod(text, NULL) != number)
        fail_msg("%a prints as %s, which is another number", number, text);
    if (digits > 1 && strtod(formatted("%.*e", digits - 2, number), NULL) == number)
        fail_msg("%a needs fewer digits than %s", number, text);
}

TEST(digits_are_the_fewest_that_read_back) {
    for (int exponent = -1074; exponent <= 1023; exponent++)
        assert_shortest(ldexp(1, exponent));
    GRand *random = g_rand_new_with_seed(1);
    for (size_t round = 0; round < 50000; round++) {
        double fraction = g_rand_double_range(random, -1, 1);
        assert_shortest(ldexp(fraction, g_rand_int_range(random, -1000, 1000)));
    }
    g_rand_free(random);
}

TEST(every_finite_half_reads_back) {
    for (uint64_t bits = 0; bits < 0x7c00; bits++) {
        const char *text = plain_text(types.float16, value_float(box_scalar(types.float16, bits)));
        assert_int_equal(value_bits(box_float(types.float16, strtod(text, NULL))), bits);
    }
}

SUITE(floats, cmocka_unit_test(doubles_are_spelled_as_in_julia),
      cmocka_unit_test(narrow_floats_show_their_type), cmocka_unit_test(digits_are_the_fewest_that_read_back),
      cmocka_unit_test(every_finite_half_reads_back))
