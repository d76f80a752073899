// One instance a signature: made on the first call, reused, and dropped only when it must be.
#include "test/unit/unit.h"

static void *machine_code(const Instance *instance) {
    return instance->natives.count ? instance->natives.items[0].direct : NULL;
}

static void assert_gives(const char *code, int64_t wanted) {
    Value value = evaluate(code);
    assert_ptr_equal(value->type, types.int64);
    assert_int_equal(value_int(value), wanted);
}

TEST(each_signature_compiles_once) {
    const Method *method = methods_of(evaluate("twice(x) = x + x")->type).items[0];
    assert_int_equal(method->instances.count, 0);
    evaluate("twice(1)");
    void *first = machine_code(specialize("typeof(twice), Int"));
    assert_non_null(first);
    evaluate("twice(2); twice(3.0); twice(4)");
    assert_int_equal(method->instances.count, 2);
    assert_ptr_equal(machine_code(specialize("typeof(twice), Int")), first);
}

TEST(redefinition_reaches_compiled_callers_and_no_others) {
    evaluate("leaf() = 1; middle() = leaf() + 1; top() = middle() * 10; bystander() = 5");
    assert_gives("top() + bystander()", 25);
    const Instance *top = specialize("typeof(top)");
    const Instance *bystander = specialize("typeof(bystander)");
    evaluate("leaf() = 2");
    assert_null(machine_code(top));
    assert_non_null(machine_code(bystander));
    assert_gives("top()", 30);
}

TEST(a_new_method_invalidates_only_the_calls_that_it_takes) {
    evaluate("kind(x) = 0; ask(x) = kind(x)");
    assert_gives("ask(1) + ask(1.0)", 0);
    const Instance *on_float = specialize("typeof(ask), Float64");
    evaluate("kind(x::Integer) = 1");
    assert_non_null(machine_code(on_float));
    assert_gives("ask(1)", 1);
}

TEST(a_failed_look_up_is_tried_again) {
    evaluate("narrow(x::Int) = 1; wide(x) = narrow(x); early() = later()");
    assert_contains(error_report_of("wide(1.0)"), "MethodError");
    assert_contains(error_report_of("early()"), "UndefVarError");
    assert_gives("narrow(x::Float64) = 2; later() = 3; wide(1.0) + early()", 5);
}

TEST(a_redefined_constant_is_folded_again) {
    assert_gives("const scale = 2; scaled(x) = scale * x; scaled(5)", 10);
    assert_gives("const scale = 3; scaled(5)", 15);
}

TEST(cold_library_code_is_interpreted_unless_timed) {
    evaluate("gcd(Int16(12), Int16(18))");
    const Instance *instance = specialize("typeof(gcd), Int16, Int16");
    assert_null(machine_code(instance));
    evaluate("@elapsed gcd(Int16(12), Int16(18))");
    assert_non_null(machine_code(instance));
}

TEST(an_error_ends_the_timing) {
    evaluate("try @elapsed error() catch end; lcm(Int8(4), Int8(6))");
    assert_null(machine_code(specialize("typeof(lcm), Int8, Int8")));
}

TEST(timing_counts_the_programs_memory_and_not_the_compilers) {
    evaluate("halve(x) = x / 2; numbers = fill(1.0, 1000); halve(1); sum(numbers); copy(numbers)");
    assert_gives("@allocated halve(1)", 0);
    assert_gives("@allocated sum(numbers)", 0);
    assert_in_range(value_int(evaluate("@allocated copy(numbers)")), 8000, 8400);
}

SUITE(instances, cmocka_unit_test(each_signature_compiles_once),
      cmocka_unit_test(redefinition_reaches_compiled_callers_and_no_others),
      cmocka_unit_test(a_new_method_invalidates_only_the_calls_that_it_takes),
      cmocka_unit_test(a_failed_look_up_is_tried_again),
      cmocka_unit_test(a_redefined_constant_is_folded_again),
      cmocka_unit_test(cold_library_code_is_interpreted_unless_timed),
      cmocka_unit_test(an_error_ends_the_timing),
      cmocka_unit_test(timing_counts_the_programs_memory_and_not_the_compilers))
