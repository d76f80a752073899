// What the unit tests share. Each suite runs in a process of its own, with the engine started.
#pragma once

#include "src/engine/engine.h"

// CMocka's header needs these before it.
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>

#include <cmocka.h>

#define TEST(name) static void name(__attribute__((unused)) void **state)

void register_suite(const char *name, int (*run)(void));

// Ends a file: SUITE(name, cmocka_unit_test(first), cmocka_unit_test(second), ...)
#define SUITE(name, ...) \
    static int run_suite(void) { \
        const struct CMUnitTest tests[] = {__VA_ARGS__}; \
        return cmocka_run_group_tests_name(#name, tests, NULL, NULL); \
    } \
    __attribute__((constructor)) static void announce_suite(void) { register_suite(#name, run_suite); }

Source *source_of(const char *code);

// Runs the code in Main. An error in it fails the test.
Value evaluate(const char *code);

// What the user would be told of the error that the code throws.
const char *error_report_of(const char *code);

// The inferred and optimized instance for a signature such as `typeof(f), Int`.
Instance *specialize(const char *signature);

size_t count_ops(const Code *code, Op op);
size_t count_builtins(const Code *code, Builtin builtin);

void assert_contains(const char *text, const char *part);
