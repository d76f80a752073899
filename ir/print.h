// Code as text.
#pragma once

#include "ir/code.h"

typedef struct {
    MathMode math;
    // Writes the `::Type` after a value. `slot` is the one that the value is read from or is only
    // stored in, if any. NULL writes the type plainly.
    void (*annotate)(Text *out, Type *type, const Slot *slot);
} PrintOptions;

void print_code(Text *out, const Code *code, PrintOptions options);

// A slot's name, made distinct where several share one.
const char *slot_name(const Code *code, size_t slot);
