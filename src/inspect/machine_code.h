// What became of each loop of a compiled instance, judged from the structure of its optimized
// LLVM IR and confirmed in its assembly.
#pragma once

#include "src/inspect/assembly.h"
#include "src/inspect/compiled.h"
#include "src/inspect/llvm_loops.h"

typedef enum {
    LOOP_SCALAR,
    LOOP_PACKED,  // vector instructions inside one iteration
    LOOP_ORDERED, // iterations in lanes, added in source order
    LOOP_VECTOR,
    LOOP_REMOVED,
    LOOP_KIND_COUNT
} LoopKind;

extern const char *const loop_kind_names[LOOP_KIND_COUNT];

typedef struct {
    const SourceLoop *source;
    LoopKind kind;
    const LoopShape *shape; // its main version, in LLVM IR; NULL if it was removed
    const Cycle *cycle;     // the same in assembly
    size_t lanes;           // values that one register holds
    size_t parts;           // lanes that one element takes: two for a complex number
    size_t accumulators;    // registers that hold parts of one sum
    const char *key;        // the instruction that tells most of it
} MachineLoop;

typedef struct MachineCode {
    const Compiled *compiled;
    const SourceLoops *source;
    LlvmFunction llvm;
    Assembly assembly;
    LIST(MachineLoop) loops; // those of `source`, in its order
} MachineCode;

// Compiles whatever is requested, if need be.
const MachineCode *machine_code_of(Compiled *compiled);

// The instruction that tells most of a whole function.
const char *function_key(const MachineCode *code);

static inline bool loop_is_vectorized(const MachineLoop *loop) {
    return loop->kind == LOOP_ORDERED || loop->kind == LOOP_VECTOR;
}
