#include "src/syntax/parser.h"
#include "src/syntax/unparse.h"
#include "test/unit/unit.h"

#include <glib.h>

static Node *parse(const char *code) {
    Node *node = NULL;
    Diagnostic diagnostic;
    if (!parse_statement(source_of(code), &(uint32_t){0}, &node, &diagnostic))
        fail_msg("%s: %s", code, diagnostic.message);
    return node;
}

// False if every statement parses.
static bool find_diagnostic(const char *code, Diagnostic *diagnostic) {
    Source *source = source_of(code);
    uint32_t position = 0;
    Node *node = NULL;
    while (parse_statement(source, &position, &node, diagnostic))
        if (!node)
            return false;
    return true;
}

// Source, and the expression as Julia prints it, whose parentheses show how it was grouped.
static const char *const printed[][2] = {
    {"2*x", "2x"},
    {"a*b/c", "(a * b) / c"},
    {"a-b-c", "(a - b) - c"},
    {"a+b+c", "a + b + c"},
    {"a^b^c", "a ^ (b ^ c)"},
    {"-x^2", "-(x ^ 2)"},
    {"2x^2", "2 * x ^ 2"},
    {"2^2x", "2 ^ (2x)"},
    {"1/2x", "1 / (2x)"},
    {"1<<3+1", "1 << 3 + 1"},
    {"a<b<=c", "a < b <= c"},
    {"a||b&&c", "a || b && c"},
    {"(a||b)&&c", "(a || b) && c"},
    {"1:n+1", "1:n + 1"},
    {"[1 1; 1 -1]", "[1 1; 1 -1]"},
    {"[1 - 1]", "[1 - 1]"},
    {"f(x,y;k=1)", "f(x, y; k = 1)"},
    {"f.(x).+1", "f.(x) .+ 1"},
    {"A'*x[end]", "A' * x[end]"},
    {"(1,)", "(1,)"},
    {"g(xs...)", "g(xs...)"},
    {"Vector{T}where T<:Real", "Vector{T} where T <: Real"},
    {"[i for i in 1:3 if i>1]", "[i for i = 1:3 if i > 1]"},
};

TEST(expressions_print_as_in_julia_and_parse_back) {
    for (size_t at = 0; at < COUNT_OF(printed); at++) {
        assert_string_equal(unparse(parse(printed[at][0])), printed[at][1]);
        assert_string_equal(unparse(parse(printed[at][1])), printed[at][1]);
    }
}

TEST(a_literal_has_the_type_of_its_spelling) {
    assert_ptr_equal(parse("1_000")->value->type, types.int64);
    assert_ptr_equal(parse("0x0f")->value->type, types.uint8);
    assert_ptr_equal(parse("0x00f")->value->type, types.uint16);
    assert_ptr_equal(parse("1f-5")->value->type, types.float32);
    assert_ptr_equal(parse("1e3")->value->type, types.float64);
    assert_ptr_equal(parse("'π'")->value->type, types.character);
}

TEST(spans_cover_their_text) {
    const Node *assignment = parse("# first\n\nπ2 = f(a,\n  b)[1] + 2 # last");
    assert_int_equal(span_line(assignment->span), 3);
    assert_string_equal(span_text(child(assignment, 0)->span), "π2");
    assert_string_equal(span_text(child(child(assignment, 1), 1)->span), "f(a,\n  b)[1]");
}

static void assert_diagnostics(DiagnosticKind kind, const char *const *codes, size_t count) {
    for (size_t at = 0; at < count; at++) {
        Diagnostic diagnostic;
        if (!find_diagnostic(codes[at], &diagnostic) || diagnostic.kind != kind)
            fail_msg("expected a diagnostic of kind %d for: %s", kind, codes[at]);
    }
}

TEST(unfinished_text_is_told_from_wrong_text) {
    const char *unfinished[] = {"1 +\n",     "f(1,\n", "[1 2\n",      "x = \"abc\n",
                                "#= open\n", "if x\n", "f(x) do y\n", "function f(x)\n  for i in x\n  end\n",
                                "x ? 1 :\n", "try\n",  "\"$(1 +\n"};
    const char *wrong[] = {"1 + )\n", "end\n", "f(1]\n", "x y\n", "'ab'\n", "\"\\q\"\n", "a = “b”\n"};
    const char *outside[] = {"macro m() end", "r\"a\"", "`ls`", ":(a + b)", "99999999999999999999"};
    assert_diagnostics(DIAGNOSTIC_INCOMPLETE, unfinished, COUNT_OF(unfinished));
    assert_diagnostics(DIAGNOSTIC_SYNTAX, wrong, COUNT_OF(wrong));
    assert_diagnostics(DIAGNOSTIC_UNSUPPORTED, outside, COUNT_OF(outside));
}

TEST(deep_nesting_is_an_error_and_no_crash) {
    const char *openers[] = {"(", "[", "-", "begin ", "x->", "a^", "\"$("};
    for (size_t at = 0; at < COUNT_OF(openers); at++) {
        Text code = {0};
        for (size_t depth = 0; depth < 200000; depth++)
            text_format(&code, "%s ", openers[at]);
        assert_diagnostics(DIAGNOSTIC_SYNTAX, (const char *[]){code.bytes}, 1);
    }
}

TEST(random_tokens_parse_or_get_a_place_in_the_text) {
    const char *tokens[] = {"(",    ")",   "[",       "]",    "{",    "}",   ",",         ";",
                            "\n",   " ",   "x",       "1",    "2.",   "+",   "-",         "=",
                            ".",    ":",   "::",      "...",  "->",   "'",   "\"",        "$",
                            "?",    "@m",  "if ",     "for ", " in ", "end", "function ", "struct ",
                            "let ", "do ", " where ", "<:",   "\xff", "π",   "#",         "\\"};
    GRand *random = g_rand_new_with_seed(1);
    for (size_t round = 0; round < 100000; round++) {
        Text code = {0};
        for (int left = g_rand_int_range(random, 1, 10); left > 0; left--)
            text_add(&code, tokens[g_rand_int_range(random, 0, COUNT_OF(tokens))]);
        Diagnostic found;
        if (find_diagnostic(code.bytes, &found) && (found.span.start > code.length || !*found.message))
            fail_msg("a bad diagnostic for: %s", code.bytes);
    }
    g_rand_free(random);
}

SUITE(parser, cmocka_unit_test(expressions_print_as_in_julia_and_parse_back),
      cmocka_unit_test(a_literal_has_the_type_of_its_spelling), cmocka_unit_test(spans_cover_their_text),
      cmocka_unit_test(unfinished_text_is_told_from_wrong_text),
      cmocka_unit_test(deep_nesting_is_an_error_and_no_crash),
      cmocka_unit_test(random_tokens_parse_or_get_a_place_in_the_text))
