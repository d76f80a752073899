// @simd lets the chain of operations from a loop's accumulator back to itself reassociate and
// contract, and grants nothing else. It runs after inlining, so a chain through `op(s, x)` counts.
#include "passes/passes.h"

static bool accumulates(const Instr *instr) {
    return instr_is(instr, BUILTIN_add_float) || instr_is(instr, BUILTIN_sub_float) ||
           instr_is(instr, BUILTIN_mul_float) || instr_is(instr, BUILTIN_muladd_float);
}

// A Complex or tuple accumulator is taken apart and put together on every trip.
static bool carries(const Instr *instr) {
    return instr->op == OP_PHI || instr->op == OP_CAST || instr_is(instr, BUILTIN_select) ||
           instr_is(instr, BUILTIN_getfield) || instr_is(instr, BUILTIN_construct) ||
           instr_is(instr, BUILTIN_tuple);
}

// Grants the flags along every path from `value` back to `accumulator`, and says if there is one.
static bool grant_chain(Instr *value, const Instr *accumulator, Table *verdicts) {
    static bool verdict[] = {false, true};
    if (value == accumulator || (!accumulates(value) && !carries(value)))
        return value == accumulator;
    const bool *known = map_get(verdicts, value);
    if (known)
        return *known;
    map_put(verdicts, value, &verdict[false]);
    bool reaches = false;
    FOR_EACH(arg, value->args)
        reaches |= grant_chain(arg, accumulator, verdicts);
    if (reaches && accumulates(value))
        value->math |= MATH_REASSOC | MATH_CONTRACT;
    map_put(verdicts, value, &verdict[reaches]);
    return reaches;
}

// The chain may not pass through another of the loop's accumulators, nor leave the loop.
static void grant_accumulator(const Code *code, const Block *header, const Instr *phi) {
    static bool unreached = false;
    Table verdicts = {0};
    for (size_t id = 0; id <= header->id; id++)
        FOR_EACH(other, code->blocks.items[id]->instrs)
            if (other->op == OP_PHI)
                map_put(&verdicts, other, &unreached);
    for (size_t at = 0; at < phi->args.count; at++)
        if (phi->sources[at]->id >= header->id)
            grant_chain(phi->args.items[at], phi, &verdicts);
}

void grant_simd_reductions(Code *code, const Instance *instance) {
    (void)instance;
    FOR_EACH(block, code->blocks)
        FOR_EACH(instr, block->instrs)
            if (code->has_simd && block->loop && block->loop->simd && instr->op == OP_PHI)
                grant_accumulator(code, block, instr);
}
