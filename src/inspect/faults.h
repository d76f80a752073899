// Errors that inference foresees and that nobody meant: a call with no method, a name with no value,
// a construct outside the subset. A `throw` that the program asks for is none of these.
#pragma once

#include "ir/code.h"

typedef struct Fault {
    const Code *code;
    const Instr *instr;
    const struct Fault *inner; // in the method that `instr` calls, or NULL if it fails itself
    bool is_certain;           // no path returns
} Fault;

// The first fault of an inferred instance or of what it calls, or NULL.
const Fault *fault_of(const Instance *instance);

// What running into it would print: "ERROR: ...", its place and the call chain.
const char *fault_report(const Fault *fault);
