// For what LLVM only tells on stderr, tells only once, or tells by ending the process.
#pragma once

#include "ir/containers.h"

// Runs `work` in a copy of this process, and adds what it writes to stderr to `output`.
// False if it did not run to its end.
bool run_isolated(void (*work)(const void *subject), const void *subject, Text *output);
