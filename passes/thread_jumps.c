// After `iterate` is inlined, each of its returns stores a tuple or `nothing`, and one shared block
// then asks which it was. Every such path is sent straight to the answer. Slots still carry the
// values here, so no phi needs repair.
#include "passes/facts.h"
#include "passes/passes.h"

enum { LONGEST_THREADED = 10 };

static bool is_threadable(const Block *block, const bool *escapes) {
    const Instr *last = block_terminator(block);
    if (last->op != OP_BRANCH || block->loop || block->preds.count < 2 ||
        block->instrs.count > LONGEST_THREADED)
        return false;
    FOR_EACH(instr, block->instrs) {
        bool is_test = instr_is(instr, BUILTIN_identical) || instr_is(instr, BUILTIN_isa) ||
                       instr_is(instr, BUILTIN_not_int);
        if (escapes[instr->id] ||
            !(is_test || instr->op == OP_LOAD || instr->op == OP_STORE || instr == last))
            return false;
    }
    return last->targets[0]->instrs.items[0]->op != OP_PHI && last->targets[1]->instrs.items[0]->op != OP_PHI;
}

static Instr *last_stored(InstrList instrs, size_t slot) {
    for (size_t at = instrs.count; at-- > 0;)
        if (instrs.items[at]->op == OP_STORE && instrs.items[at]->index == slot)
            return instrs.items[at]->args.items[0];
    return NULL;
}

// What `instr` is on this path, or NULL if that is not known.
static Instr *value_on_path(const Instr *instr, const Block *pred, InstrList stores, const Table *values) {
    if (instr->op == OP_LOAD)
        return last_stored(stores, instr->index) ? last_stored(stores, instr->index)
                                                 : last_stored(pred->instrs, instr->index);
    Fact args[2];
    for (size_t at = 0; at < instr->args.count; at++) {
        const Instr *arg = map_get(values, instr->args.items[at]) ? map_get(values, instr->args.items[at])
                                                                  : instr->args.items[at];
        args[at] = fact_of_instr(arg);
    }
    Value known = builtin_fact(instr->builtin, args, instr->args.count, 0).constant;
    return known ? instr_constant(known) : NULL;
}

static void thread(Code *code, Block *pred, const Block *block) {
    Table values = {0};
    InstrList stores = {0};
    FOR_EACH(instr, block->instrs) {
        if (instr_has_result(instr)) {
            Instr *value = value_on_path(instr, pred, stores, &values);
            if (!value)
                return;
            map_put(&values, instr, value);
            continue;
        }
        Instr *operand = map_get(&values, instr->args.items[0]) ? map_get(&values, instr->args.items[0])
                                                                : instr->args.items[0];
        if (instr->op == OP_STORE) {
            PUSH(stores, instr_clone(code, instr));
            LAST(stores)->args.items[0] = operand;
        } else if (operand->constant) {
            Instr *jump = pred->instrs.items[--pred->instrs.count];
            jump->targets[0] = instr->targets[operand->constant == value_false];
            FOR_EACH(store, stores)
                PUSH(pred->instrs, store);
            PUSH(pred->instrs, jump);
        }
    }
}

void thread_jumps(Code *code, const Instance *instance) {
    (void)instance;
    const bool *escapes = code_find_escaping(code);
    BlockList threadable = {0};
    FOR_EACH(block, code->blocks)
        if (is_threadable(block, escapes))
            PUSH(threadable, block);
    FOR_EACH(block, threadable)
        FOR_EACH(pred, block->preds)
            if (block_terminator(pred)->op == OP_JUMP)
                thread(code, pred, block);
}
