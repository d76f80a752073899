// The text of each stage. stages.c puts these together.
#pragma once

#include "src/inspect/excerpt.h"
#include "src/inspect/verdict.h"

// assembly_view.c. The first is a whole function, without directives.
Styled assembly_clean(const MachineCode *code);
Styled assembly_loop(const LoopVerdict *verdict);

// llvm_view.c. With a cycle, a long function is cut down to it.
Styled llvm_clean(const Emitted *emitted, const Cycle *cycle);
Styled llvm_raw(const Emitted *emitted);
LineList llvm_lines(const char *text);

// passes_view.c. The clean view adds each pass's changes, and the raw view all the code after it.
Styled passes_of(const Compiled *compiled, View view);

// warntype.c
Styled warntype_code(const Instance *instance);
Styled warntype_reading(const Instance *instance);

// Whether every value has one concrete type, `iterate`'s result aside.
bool is_type_stable(const Instance *instance);

// source_view.c: the function, and the user's other methods that it reaches.
Styled source_of(const Subject *subject);
