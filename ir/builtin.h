// The operations that the library is written over. builtins.def holds the table.
#pragma once

#include "ir/forward.h"

#include <stdbool.h>
#include <stddef.h>

typedef enum {
#define BUILTIN(id, ...) BUILTIN_##id,
#include "ir/builtins.def"
#undef BUILTIN
    BUILTIN_COUNT
} Builtin;

typedef enum {
    EFFECT_THROWS = 1 << 0,
    EFFECT_READS = 1 << 1, // memory that can change
    EFFECT_WRITES = 1 << 2,
    EFFECT_RESIZES = 1 << 3, // may move an array's data or change its length
    EFFECT_ALLOCATES = 1 << 4,
    EFFECT_DEFINES = 1 << 5,
    EFFECT_GUARDED = 1 << 6, // valid only after a check, so it may not move above one
    EFFECT_PER_CPU = 1 << 7, // its last bit depends on the CPU, so it is not folded
    TRAIT_FLOAT = 1 << 8,    // takes math flags
    TRAIT_BOUNDS = 1 << 9,   // @inbounds removes its check
    TRAIT_PUBLIC = 1 << 10
} BuiltinTrait;

typedef struct {
    const char *name;
    size_t fewest, most;
    unsigned traits;
} BuiltinInfo;

extern const BuiltinInfo builtin_info[BUILTIN_COUNT];

static inline bool builtin_has(Builtin builtin, unsigned traits) {
    return builtin_info[builtin].traits & traits;
}

// The builtin with this name in Base, or BUILTIN_COUNT.
Builtin builtin_named(const Symbol *name);

// The builtin that values of this type are, or BUILTIN_COUNT.
Builtin builtin_of_type(const Type *type);

// The builtin as a function value.
Value builtin_function(Builtin builtin);
