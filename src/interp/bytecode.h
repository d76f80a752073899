// Lowered code, laid out for the interpreter. Every value lives in a numbered register: the slots
// come first, then values that outlive their block, then those that do not.
#pragma once

#include "src/runtime/evaluators.h"

typedef enum {
    STEP_LOAD,
    STEP_MOVE,
    STEP_UNSET,
    STEP_IS_SET,
    STEP_TYPE_VAR,
    STEP_LOAD_GLOBAL,
    STEP_STORE_GLOBAL,
    STEP_CALL,
    STEP_BUILTIN,
    STEP_LEAVE,
    STEP_JUMP,
    STEP_BRANCH,
    STEP_TRY,
    STEP_RETURN
} StepKind;

// A register, or the complement of an index into the constants.
typedef int32_t Operand;

typedef struct Step {
    const Site *site;
    StepKind kind;
    uint32_t result; // a register
    uint32_t count;
    const Operand *operands;
    union {
        size_t index;
        Binding *binding;
        Evaluator evaluate;
        struct { // the last instance that a call reached
            Instance *cached;
            uint64_t cached_epoch;
        };
        struct Step *targets[2];
    };
    const Block *loops_to; // the loop header that this step can jump back to
} Step;

typedef struct {
    Step *steps;
    Value *constants;
    size_t lasting_registers, register_count, most_operands;
    uint32_t *registers; // by instruction id
} Bytecode;

Bytecode *bytecode_of(Code *code);
