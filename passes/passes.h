// From an instance's lowered code to typed SSA. pipeline.c lists the passes in order.
#pragma once

#include "ir/code.h"

// Fills in `inferred` and `result`, for the instance and for all that it calls.
void infer_instance(Instance *instance);

// Forgets the inference that an error has unwound through.
void infer_abandon(void);

// What a call with these types returns, the callee's first.
Type *infer_return_type(Type *signature);

// Infers the instance if need be, and fills in `optimized`.
const Code *optimize_instance(Instance *instance);

// Turns each call into invocations of known instances, splitting on small unions.
void resolve_calls(Code *code, const Instance *instance);

// Makes the check that a variable is set an ordinary branch on a Boolean slot.
void track_unset_slots(Code *code, const Instance *instance);

void inline_calls(Code *code, const Instance *instance);

// Sends a path straight on where it decides the next branch, which dissolves `iterate`'s union.
void thread_jumps(Code *code, const Instance *instance);

void build_ssa(Code *code, const Instance *instance);

// Folds constants, looks through tuples, merges blocks, and drops what is unused.
void simplify(Code *code, const Instance *instance);

void split_returns(Code *code, const Instance *instance);

// Lets the reductions of @simd loops reassociate.
void grant_simd_reductions(Code *code, const Instance *instance);

// Whether math flags pass through this instance to its float operations: it is one of the
// library's operators or math functions, on numbers.
bool passes_math_flags(const Instance *instance);
