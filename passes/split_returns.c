// `return φ(a, b)` of a union becomes a return on each path. Once the method is inlined, each of
// those has a type of its own, and thread_jumps can send it straight on.
#include "passes/passes.h"

static bool returns_union_phi(const Block *block) {
    const Instr *last = block_terminator(block);
    const Instr *first = block->instrs.items[0];
    return block->instrs.count == 2 && last->op == OP_RETURN && last->args.items[0] == first &&
           first->op == OP_PHI && first->type->kind == TYPE_UNION;
}

static void return_from(Code *code, Block *source, const Block *block, Instr *value) {
    Builder builder = {code, source, block_terminator(block)->site};
    Instr *last = block_terminator(source);
    if (last->op == OP_JUMP) {
        source->instrs.count--;
    } else {
        builder.block = code_new_block(code);
        last->targets[last->targets[1] == block] = builder.block;
    }
    build(&builder, OP_RETURN, &value, 1);
}

void split_returns(Code *code, const Instance *instance) {
    (void)instance;
    for (size_t id = code->blocks.count; id-- > 0;) { // a block that gains a return is visited later
        const Block *block = code->blocks.items[id];
        const Instr *phi = block->instrs.items[0];
        for (size_t at = 0; returns_union_phi(block) && at < phi->args.count; at++)
            return_from(code, phi->sources[at], block, phi->args.items[at]);
    }
}
