// Calls whose method is found at run time.
#pragma once

#include "ir/hooks.h"
#include "src/runtime/task.h"

// The instance that these arguments call, the callee first. NULL if no method applies.
Instance *dispatch(const Value *args, size_t count);

_Noreturn void throw_method_error(const Value *args, size_t count);

static inline bool signature_fits(const Type *signature, const Value *args, size_t count) {
    for (size_t at = 0; at < count; at++) {
        Type *wanted = type_param(signature, at);
        if (wanted != value_leaf_type(args[at]))
            return false;
    }
    return true;
}

static inline Value call_instance(Instance *instance, Value *args, size_t count) {
    if (__builtin_expect(!instance->entry, 0))
        hooks.choose_entry(instance);
    return instance->entry(args, count, instance);
}

Value call_value(Value *args, size_t count);
Value call_library(const char *name, const Value *args, size_t count);

// The entry of an instance that only passes its arguments on to `forwards_to`.
Value enter_builtin(Value *args, size_t count, Instance *instance);
