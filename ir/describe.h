// Types and simple values as Julia writes them.
#pragma once

#include "ir/type.h"

void describe_module(Text *out, const Module *module);

// A type's or function's name, after its module unless Main sees it. `in_full` names any module of the
// user's.
void describe_name(Text *out, const TypeName *name, bool in_full);
void describe_type(Text *out, Type *type);
const char *type_text(Type *type);

// `T<:Real`, and ` where {T<:Real, N}`
void describe_bounds(Text *out, const Type *var);
void describe_where_clause(Text *out, TypeList vars);

// A function or constructor by its name, and any other callee as `(::Type)`.
void describe_called(Text *out, Type *callee);

// `name(::Int64, ::Float64)`
const char *signature_text(Type *signature);

// The message of a MethodError, after its name.
void describe_missing_method(Text *out, Type *signature);

// As `show` writes a number, string, character, symbol, type, function, module or tuple of them.
// Anything else is named by its type.
void describe_value(Text *out, Value value);
const char *value_text(Value value);

// The same values as `print` writes them.
void describe_plainly(Text *out, Value value);

typedef enum {
    FLOAT_PRINTED = 1 << 0, // as `print` does: `1.0e-5` for a Float32 too
    FLOAT_TYPED = 1 << 1,   // marks the narrower types: `1.0f0`, `NaN32`
    FLOAT_COMPACT = 1 << 2  // at most six digits
} FloatStyle;

// A float's shortest digits.
void describe_float(Text *out, Value value, unsigned style);
