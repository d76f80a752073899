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
