#include "ir/print.h"
#include "src/syntax/lower.h"
#include "src/syntax/parser.h"
#include "test/unit/unit.h"

// Of the only method of the function that `definition` defines.
static const Code *lowered(const char *definition) {
    const Code *code = method_code(methods_of(evaluate(definition)->type).items[0]);
    assert_null(code_verify(code));
    return code;
}

static const char *text_of(const Code *code) {
    Text out = {0};
    print_code(&out, code, (PrintOptions){0});
    return text_string(&out);
}

static const Code *lowered_statement(const char *code, bool interactive) {
    Node *statement = NULL;
    Diagnostic diagnostic;
    assert_true(parse_statement(source_of(code), &(uint32_t){0}, &statement, &diagnostic));
    return lower_statement(statement, main_module, interactive, &diagnostic)->code;
}

TEST(operators_become_untyped_calls) {
    assert_string_equal(text_of(lowered("line(x) = 2x + 1")), "#1:\n"
                                                              "    %1 = *(2, x)\n"
                                                              "    %2 = +(%1, 1)\n"
                                                              "    return %2\n");
}

TEST(syntax_becomes_calls_of_the_library) {
    assert_contains(text_of(lowered("tail(a) = a[end]")), "lastindex(a)");
    assert_contains(text_of(lowered("square(x) = x^2")), "literal_pow(");
    assert_contains(text_of(lowered("store(a) = a[1] = 0")), "setindex!(");
    const char *fused = text_of(lowered("fused(x) = sin.(x) .+ 1"));
    assert_contains(fused, "materialize(");
    assert_null(strstr(strstr(fused, "materialize(") + 1, "materialize("));
}

TEST(a_simd_loop_is_marked_on_its_header) {
    const Code *code = lowered("function nest(n)\n for i in 1:n\n @simd for j in 1:n\n end\n end\n end");
    size_t loops = 0;
    FOR_EACH(block, code->blocks)
        if (block->loop) {
            assert_int_equal(block->loop->simd, span_line(block->loop->site->span) == 3);
            loops++;
        }
    assert_int_equal(loops, 2);
}

TEST(only_a_reassigned_capture_is_boxed) {
    assert_int_equal(count_builtins(lowered("adder(n) = x -> x + n"), BUILTIN_construct), 0);
    assert_int_equal(count_builtins(lowered("counter(n) = () -> n += 1"), BUILTIN_construct), 1);
}

TEST(a_top_level_loop_assigns_a_global_only_at_the_prompt) {
    evaluate("total = 0");
    const char *loop = "for i in 1:3 total = i end";
    assert_int_equal(count_ops(lowered_statement(loop, false), OP_STORE_GLOBAL), 0);
    assert_int_equal(count_ops(lowered_statement(loop, true), OP_STORE_GLOBAL), 1);
}

TEST(defaults_make_one_method_for_each_count_of_arguments) {
    assert_int_equal(methods_of(evaluate("padded(a, b = 1, c = 2; k = 3) = a")->type).count, 3);
}

TEST(a_macro_sees_neither_the_users_names_nor_shows_its_own) {
    Value result = evaluate("function shadows(_value, stopwatch_start, Stopwatch)\n"
                            "  @elapsed _value + 1\n"
                            "  _value\n"
                            "end\n"
                            "shadows(7, 0, 0)");
    assert_int_equal(value_int(result), 7);
}

TEST(misplaced_forms_are_refused) {
    assert_contains(error_report_of("twice(a, a) = a"), "two arguments are named `a`");
    assert_contains(error_report_of("function f() struct S end end"), "not allowed inside a function");
    assert_contains(error_report_of("late(a = 1, b) = a"), "default values must come last");
    assert_contains(error_report_of("break"), "ParseError");
}

TEST(the_verifier_finds_a_block_without_an_end) {
    Code *code = code_copy(lowered("sound(x) = -x"));
    assert_null(code_verify(code));
    code->blocks.items[0]->instrs.count--;
    assert_non_null(code_verify(code));
}

SUITE(lowering, cmocka_unit_test(operators_become_untyped_calls),
      cmocka_unit_test(syntax_becomes_calls_of_the_library),
      cmocka_unit_test(a_simd_loop_is_marked_on_its_header),
      cmocka_unit_test(only_a_reassigned_capture_is_boxed),
      cmocka_unit_test(a_top_level_loop_assigns_a_global_only_at_the_prompt),
      cmocka_unit_test(defaults_make_one_method_for_each_count_of_arguments),
      cmocka_unit_test(a_macro_sees_neither_the_users_names_nor_shows_its_own),
      cmocka_unit_test(misplaced_forms_are_refused),
      cmocka_unit_test(the_verifier_finds_a_block_without_an_end))
