// Wrong usage: each of these prints one message and ends the process.
#pragma once

#include "src/codegen/cpu.h"

enum { EXIT_USAGE = 2 };

__attribute__((format(printf, 1, 2))) _Noreturn void usage_error(const char *format, ...);

// "unknown `what`", with the nearest valid name, and with all of them if they are few.
_Noreturn void unknown_name(const char *what, const char *given, NameList valid);

// " Did you mean …?", or "" if no name is near.
const char *suggestion(const char *given, NameList valid);

NameList name_list(const char *const *names, size_t count);

// The index of `given` among the names.
size_t choose_name(const char *what, const char *given, const char *const *names, size_t count);
