// Instances compiled to be looked at, by the very steps that the JIT takes. Requests are gathered
// first, so that equal ones are compiled once and the rest on all cores.
#pragma once

#include "src/codegen/emit.h"
#include "src/inspect/choices.h"

#include <glib.h>

typedef struct {
    Instance *instance;
    const Code *code;
    const Target *target; // of the first request
    Syntax syntax;
    uint64_t math_digest;
    Emitted emitted; // after compiling, its module is the optimized one
    const char *assembly;
    GPtrArray *remarks;                     // of LLVM's loop vectorizer, each "sites:LINE:0: text"
    const struct MachineCode *machine_code; // read from the above on first use
} Compiled;

// In assembly, blocks that end by throwing an error come from LLVM blocks whose names start so.
#define THROWING_BLOCK "throw"

Compiled *compiled_request(Instance *instance, const Target *target, Syntax syntax);

// Compiles all that was requested.
void compile_requested(void);

// The module as it is emitted, in a context of its own.
Emitted emit_alone(Instance *instance, const Target *target);

// The site of a line of debug information, or NULL.
const Site *site_of_line(const Emitted *emitted, size_t line);

// Equal for two modes under which the code is emitted alike.
uint64_t math_digest(const Code *code, MathMode math);
