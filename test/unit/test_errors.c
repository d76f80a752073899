// What the user is told. The messages after an exception's name are Julia's.
#include "test/unit/unit.h"

TEST(a_report_has_the_message_the_line_and_the_calls) {
    assert_string_equal(error_report_of("inner(x) = 1 + div(x, 0)\n"
                                        "outer(x) = inner(x) + 1\n"
                                        "outer(3)"),
                        "ERROR: DivideError: integer division error\n"
                        "  at test.jl:1\n"
                        "    inner(x) = 1 + div(x, 0)\n"
                        "                   ^^^^^^^^^\n"
                        "Call chain, innermost first:\n"
                        "  inner at test.jl:1\n"
                        "  outer at test.jl:2\n"
                        "  top-level scope at test.jl:3\n");
}

TEST(carets_count_columns_and_not_bytes) {
    Text out = {0};
    Source *source = source_of("αβ = 漢 + oops");
    span_excerpt(&out, (Span){source, (uint32_t)source->length - 4, (uint32_t)source->length});
    const char *carets = strstr(out.bytes, "^^^^");
    const char *line = strstr(out.bytes, "αβ");
    assert_non_null(carets);
    assert_int_equal(carets - strchr(line, '\n'), line - strchr(out.bytes, '\n') + 10);
}

static const char *const messages[][2] = {
    {"[1, 2][3]", "ERROR: BoundsError: attempt to access 2-element Vector{Int64} at index [3]"},
    {"sqrt(-1.0)", "ERROR: DomainError with -1.0"},
    {"Int(1.5)", "ERROR: InexactError: Int64(1.5)"},
    {"nowhere + 1", "ERROR: UndefVarError: `nowhere` not defined"},
    {"if 1 end", "ERROR: TypeError: non-boolean (Int64) used in boolean context"},
    {"one_int(x::Int) = x; one_int(1.0)", "ERROR: MethodError: no method matching one_int(::Float64)"},
    {"@assert 2*3 < 5", "ERROR: AssertionError: 2 * 3 < 5"},
    {"error(\"no \", 1)", "ERROR: no 1\n"},
    {"x = (1 + ]", "ERROR: ParseError: expected an expression, but found `]`"},
    {"@generated g(x) = x", "the macro `@generated` is outside the subset"},
    {"using Plots", "the package `Plots` is outside the subset"},
    {"@time", "@time cannot take 0 arguments"},
    {"@code_llvm 1", "@code_llvm needs a call"},
    {"@enum Twice first first", "a member of an @enum is a new `name`"},
    {"@kwdef x = 1", "@kwdef needs a struct"},
    {"@info \"once\" maxlog = 1", "`maxlog` in a log message is outside the subset"},
};

TEST(each_kind_of_error_has_its_message_and_place) {
    for (size_t at = 0; at < COUNT_OF(messages); at++) {
        const char *report = error_report_of(messages[at][0]);
        assert_contains(report, messages[at][1]);
        assert_contains(report, "at test.jl:1");
    }
}

TEST(what_ran_before_an_error_stays) {
    assert_contains(error_report_of("kept = 41\n)"), "test.jl:2");
    assert_int_equal(value_int(evaluate("kept + 1")), 42);
}

SUITE(errors, cmocka_unit_test(a_report_has_the_message_the_line_and_the_calls),
      cmocka_unit_test(carets_count_columns_and_not_bytes),
      cmocka_unit_test(each_kind_of_error_has_its_message_and_place),
      cmocka_unit_test(what_ran_before_an_error_stays))
