// Runtime functions that exist for generated code to call. Listings show their names.
#pragma once

#include "src/runtime/dispatch.h"

#include <stdint.h>

// A function that is compiled when it is first called.
typedef struct {
    void *address;
    Instance *instance;
    const void *target;
} LateCallee;

void *sd_compile(LateCallee *callee);
Value sd_dispatch(Value *args, size_t count, CallCache *site);

void *sd_allocate(uint64_t size);
Value sd_box(Type *type, uint64_t bits);
Value sd_generator(void);
_Noreturn void sd_throw_bounds(Value array, int64_t index);
