// Types and simple values as Julia writes them.
#pragma once

#include "ir/type.h"

void describe_type(Text *out, Type *type);
const char *type_text(Type *type);

// `name(::Int64, ::Float64)`
const char *signature_text(Type *signature);

// As `show` writes a number, string, character, symbol, type, function, module or tuple of them.
// Anything else is named by its type.
void describe_value(Text *out, Value value);
const char *value_text(Value value);

// The same values as `print` writes them.
void describe_plainly(Text *out, Value value);

// A float's shortest digits. `typed` marks the narrower types, as in `1.0f0`.
void describe_float(Text *out, Value value, bool typed);
