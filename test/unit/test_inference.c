#include "ir/describe.h"
#include "test/unit/unit.h"

// A definition of `f`, the arguments' types, and the result that Julia infers.
static const char *const results[][3] = {
    {"f(x) = 2x + 1", "Int32", "Int64"},
    {"f(x) = 2x + 1", "Float32", "Float32"},
    {"f(x) = x > 0 ? x : 0", "Float64", "Union{Float64, Int64}"},
    {"f(x) = x isa Int ? 1 : \"other\"", "Int", "Int64"},
    {"f(x) = (y = x > 0 ? x : nothing; y === nothing ? 0 : y)", "Int", "Int64"},
    {"f(x) = (s = 0; for v in x; s += v; end; s)", "Vector{Float64}", "Union{Float64, Int64}"},
    {"f(x) = (s = zero(eltype(x)); for v in x; s += v; end; s)", "Vector{Float32}", "Float32"},
    {"f(x) = ((a, b) = x; (b, a))", "Tuple{Int,Float64}", "Tuple{Float64, Int64}"},
    {"f(x) = x < 2 ? x : f(x - 1) + f(x - 2)", "Int", "Int64"},
    {"g(x) = x == 0 ? 1.0 : f(x - 1); f(x) = x == 0 ? 2.0 : g(x - 1)", "Int", "Float64"},
    {"f(x) = (y -> x * y)(2)", "Float32", "Float32"},
    {"f(x) = error(\"never\")", "Int", "Union{}"},
    {"loose = 1; f(x) = x + loose", "Int", "Any"},
    {"typed::Float64 = 1; f(x) = x + typed", "Int", "Float64"},
    {"f(x) = x[1]", "Vector{Any}", "Any"},
    {"f(x) = try div(1, x) catch; 0 end", "Int", "Int64"},
};

TEST(results_are_inferred_as_in_julia) {
    for (size_t at = 0; at < COUNT_OF(results); at++) {
        evaluate(results[at][0]);
        const char *found = type_text(specialize(formatted("typeof(f), %s", results[at][1]))->result.type);
        if (strcmp(found, results[at][2]) != 0)
            fail_msg("%s on %s gives %s, not %s", results[at][0], results[at][1], found, results[at][2]);
    }
}

TEST(a_stable_loop_inlines_to_bare_arithmetic) {
    evaluate("function total(x)\n s = 0.0\n for i in eachindex(x)\n s += x[i]\n end\n s\n end");
    const Code *code = specialize("typeof(total), Vector{Float64}")->optimized;
    assert_null(code_verify(code));
    assert_int_equal(count_ops(code, OP_CALL) + count_ops(code, OP_INVOKE) + count_ops(code, OP_LOAD), 0);
    assert_int_equal(count_builtins(code, BUILTIN_tuple), 0);
    assert_int_equal(count_builtins(code, BUILTIN_add_float), 1);
}

TEST(an_unknown_type_leaves_a_dynamic_call) {
    evaluate("unknown = 1; dynamic(x) = x + unknown");
    assert_int_equal(count_ops(specialize("typeof(dynamic), Int")->optimized, OP_CALL), 1);
}

TEST(a_small_union_is_split) {
    evaluate("either(c) = (c ? 1 : 2.5) * 2");
    assert_int_equal(count_ops(specialize("typeof(either), Bool")->optimized, OP_CALL), 0);
}

TEST(constants_fold) {
    evaluate("const width = 6; area() = width * 7");
    const Instance *instance = specialize("typeof(area)");
    assert_int_equal(value_int(instance->result.constant), 42);
    assert_int_equal(count_ops(instance->optimized, OP_BUILTIN), 0);
}

TEST(a_signature_that_grows_for_ever_is_cut_off) {
    evaluate("grow(x, n) = n == 0 ? 0 : grow((x,), n - 1)");
    assert_true(is_subtype(types.int64, specialize("typeof(grow), Int, Int")->result.type));
    assert_int_equal(value_int(evaluate("grow(1, 12)")), 0);
}

SUITE(inference, cmocka_unit_test(results_are_inferred_as_in_julia),
      cmocka_unit_test(a_stable_loop_inlines_to_bare_arithmetic),
      cmocka_unit_test(an_unknown_type_leaves_a_dynamic_call), cmocka_unit_test(a_small_union_is_split),
      cmocka_unit_test(constants_fold), cmocka_unit_test(a_signature_that_grows_for_ever_is_cut_off))
