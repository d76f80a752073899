// Answers a running program's `@code_native` and its kin with the listings that `--emit` gives.
#pragma once

#include "src/codegen/target.h"

// `in_color` is for listings that go straight to stdout.
void reflection_start(const Target *target, bool in_color);
