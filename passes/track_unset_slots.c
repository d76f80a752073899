#include "passes/facts.h"
#include "passes/passes.h"

static bool asks_if_set(const Instr *instr) {
    return instr->op == OP_IS_SET || (instr->op == OP_LOAD && instr->flags & INSTR_MAYBE_UNSET);
}

static Instr *load_flag(Builder *builder, size_t flag) {
    Instr *load = build_load(builder, flag);
    load->type = types.boolean;
    return load;
}

// By slot: the slot that says whether it is set, or 0.
static size_t *add_flags(Code *code) {
    size_t *flags = NEW_ARRAY(size_t, code->slots.count);
    FOR_EACH(block, code->blocks)
        FOR_EACH(instr, block->instrs)
            if (asks_if_set(instr) && !flags[instr->index]) {
                PUSH(code->slots, (Slot){.type = types.boolean,
                                         .is_volatile = code->slots.items[instr->index].is_volatile});
                flags[instr->index] = code->slots.count - 1;
            }
    return flags;
}

static void track(Builder *builder, Instr *instr, size_t flag) {
    if (instr->op == OP_IS_SET) {
        instr->replacement = load_flag(builder, flag);
    } else if (instr->op != OP_LOAD) {
        build_store(builder, flag, instr_constant(box_bool(instr->op == OP_STORE)));
    } else if (instr->flags & INSTR_MAYBE_UNSET) {
        Instr *name = instr_constant((Value)builder->code->slots.items[instr->index].name);
        Instr *error = instr_constant(base_value("UndefVarError"));
        build_builtin(
            builder, BUILTIN_check,
            OPERANDS(load_flag(builder, flag), error, name, instr_constant((Value)symbol_of("local"))))
            ->type = types.nothing;
        instr->flags &= (uint8_t)~INSTR_MAYBE_UNSET;
    }
}

void track_unset_slots(Code *code, const Instance *instance) {
    (void)instance;
    size_t slot_count = code->slots.count;
    const size_t *flags = add_flags(code);
    Builder builder = {.code = code};
    FOR_EACH(block, code->blocks) {
        InstrList instrs = builder_reopen(&builder, block);
        builder.site = instrs.items[0]->site;
        for (size_t slot = 0; !block->id && slot < slot_count; slot++)
            if (flags[slot])
                build_store(&builder, flags[slot], instr_constant(box_bool(slot < code->param_count)));
        FOR_EACH(instr, instrs) {
            builder.site = instr->site;
            if (instr->op >= OP_LOAD && instr->op <= OP_IS_SET && flags[instr->index])
                track(&builder, instr, flags[instr->index]);
            PUSH(block->instrs, instr);
        }
    }
    code_apply_replacements(code);
}
