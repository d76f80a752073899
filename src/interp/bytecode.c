#include "src/interp/bytecode.h"

typedef struct {
    const Code *code;
    Bytecode *bytecode;
    const bool *escapes;
    size_t *uses, *last_use; // by instruction id; the latter is a position in its block
    Operand *operands;       // by instruction id
    LIST(Value) constants;
    LIST(Step) steps;
    size_t *set_in_block; // by slot: 1 + the last block in which it is known to be set
    size_t *next_write;   // by id of a load: the position of the next write to its slot
    size_t next_register;
} Encoder;

static Operand constant_operand(Encoder *encoder, Value value) {
    PUSH(encoder->constants, value);
    return ~(Operand)(encoder->constants.count - 1);
}

static void count_uses(Encoder *encoder) {
    size_t *written_at = NEW_ARRAY(size_t, encoder->code->slots.count);
    FOR_EACH(block, encoder->code->blocks)
        for (size_t at = block->instrs.count; at-- > 0;) {
            const Instr *instr = block->instrs.items[at];
            FOR_EACH(arg, instr->args)
                if (arg->op != OP_CONSTANT && !encoder->uses[arg->id]++)
                    encoder->last_use[arg->id] = at;
            if (instr->op == OP_STORE || instr->op == OP_UNSET)
                written_at[instr->index] = at;
            else if (instr->op == OP_LOAD) // a position left from another block only costs a copy
                encoder->next_write[instr->id] =
                    written_at[instr->index] > at ? written_at[instr->index] : SIZE_MAX;
        }
}

// A load needs no step if its slot is surely set, and stays the same while the value is in use.
static bool reads_in_place(const Encoder *encoder, const Block *block, const Instr *load) {
    bool is_set =
        load->index < encoder->code->param_count || encoder->set_in_block[load->index] == block->id + 1;
    return is_set && !encoder->escapes[load->id] &&
           encoder->next_write[load->id] >= encoder->last_use[load->id];
}

static Step *add_step(Encoder *encoder, StepKind kind, const Instr *instr) {
    Operand *operands = heap_alloc(instr->args.count * sizeof(Operand));
    for (size_t at = 0; at < instr->args.count; at++) {
        const Instr *arg = instr->args.items[at];
        operands[at] =
            arg->op == OP_CONSTANT ? constant_operand(encoder, arg->constant) : encoder->operands[arg->id];
    }
    Bytecode *bytecode = encoder->bytecode;
    if (instr_has_result(instr)) {
        if (!encoder->escapes[instr->id])
            bytecode->registers[instr->id] = (uint32_t)encoder->next_register++;
        encoder->operands[instr->id] = (Operand)bytecode->registers[instr->id];
    }
    if (encoder->next_register > bytecode->register_count)
        bytecode->register_count = encoder->next_register;
    if (instr->args.count > bytecode->most_operands)
        bytecode->most_operands = instr->args.count;
    PUSH(encoder->steps, (Step){.site = instr->site,
                                .kind = kind,
                                .result = bytecode->registers[instr->id],
                                .count = (uint32_t)instr->args.count,
                                .operands = operands});
    return &LAST(encoder->steps);
}

static void encode_store(Encoder *encoder, const Instr *store) {
    const Instr *value = store->args.items[0];
    bool is_fresh = value->op != OP_CONSTANT && value->op != OP_LOAD && !encoder->escapes[value->id] &&
                    encoder->uses[value->id] == 1 && encoder->operands[value->id] >= 0 &&
                    LAST(encoder->steps).result == (uint32_t)encoder->operands[value->id];
    (is_fresh ? &LAST(encoder->steps) : add_step(encoder, STEP_MOVE, store))->result = (uint32_t)store->index;
}

static void encode(Encoder *encoder, const Block *block, const Instr *instr) {
    static const StepKind kinds[] = {[OP_TYPE_VAR] = STEP_TYPE_VAR,
                                     [OP_LOAD] = STEP_LOAD,
                                     [OP_UNSET] = STEP_UNSET,
                                     [OP_IS_SET] = STEP_IS_SET,
                                     [OP_LOAD_GLOBAL] = STEP_LOAD_GLOBAL,
                                     [OP_STORE_GLOBAL] = STEP_STORE_GLOBAL,
                                     [OP_CALL] = STEP_CALL,
                                     [OP_BUILTIN] = STEP_BUILTIN,
                                     [OP_LEAVE] = STEP_LEAVE,
                                     [OP_JUMP] = STEP_JUMP,
                                     [OP_BRANCH] = STEP_BRANCH,
                                     [OP_TRY] = STEP_TRY,
                                     [OP_RETURN] = STEP_RETURN};
    bool is_library_constant = instr->op == OP_LOAD_GLOBAL && instr->binding->module == base_module &&
                               instr->binding->kind == BINDING_CONSTANT;
    if (is_library_constant && !encoder->escapes[instr->id]) {
        encoder->operands[instr->id] = constant_operand(encoder, instr->binding->value);
    } else if (instr->op == OP_LOAD && reads_in_place(encoder, block, instr)) {
        encoder->operands[instr->id] = (Operand)instr->index;
    } else if (instr->op == OP_STORE) {
        encode_store(encoder, instr);
    } else if (instr->op == OP_BUILTIN) {
        add_step(encoder, STEP_BUILTIN, instr)->evaluate = evaluators[instr->builtin];
    } else if (instr->op == OP_LOAD_GLOBAL || instr->op == OP_STORE_GLOBAL) {
        add_step(encoder, kinds[instr->op], instr)->binding = instr->binding;
    } else {
        add_step(encoder, kinds[instr->op], instr)->index = instr->op <= OP_IS_SET ? instr->index : 0;
    }
    if (instr->op == OP_LOAD || instr->op == OP_STORE || instr->op == OP_UNSET)
        encoder->set_in_block[instr->index] = instr->op == OP_UNSET ? 0 : block->id + 1;
}

static void link_blocks(const Encoder *encoder, const size_t *starts) {
    FOR_EACH(block, encoder->code->blocks) {
        const Instr *last = block_terminator(block);
        Step *step = &encoder->steps.items[starts[block->id + 1] - 1];
        for (size_t at = 0; at < instr_target_count(last); at++) {
            const Block *target = last->targets[at];
            step->targets[at] = &encoder->steps.items[starts[target->id]];
            if (target->id <= block->id && target->loop)
                step->loops_to = target;
        }
    }
}

Bytecode *bytecode_of(Code *code) {
    if (code->bytecode)
        return code->bytecode;
    Bytecode *bytecode = NEW(Bytecode);
    size_t count = code->instr_count;
    Encoder encoder = {.code = code,
                       .bytecode = bytecode,
                       .escapes = code_find_escaping(code),
                       .uses = NEW_ARRAY(size_t, count),
                       .last_use = NEW_ARRAY(size_t, count),
                       .operands = NEW_ARRAY(Operand, count),
                       .set_in_block = NEW_ARRAY(size_t, code->slots.count),
                       .next_write = NEW_ARRAY(size_t, count)};
    count_uses(&encoder);
    bytecode->registers = NEW_ARRAY(uint32_t, count);
    bytecode->lasting_registers = code->slots.count;
    for (size_t id = 0; id < count; id++)
        if (encoder.escapes[id])
            bytecode->registers[id] = (uint32_t)bytecode->lasting_registers++;

    size_t *starts = NEW_ARRAY(size_t, code->blocks.count + 1);
    FOR_EACH(block, code->blocks) {
        encoder.next_register = bytecode->lasting_registers;
        FOR_EACH(instr, block->instrs)
            encode(&encoder, block, instr);
        starts[block->id + 1] = encoder.steps.count;
    }
    link_blocks(&encoder, starts);
    bytecode->steps = encoder.steps.items;
    bytecode->constants = encoder.constants.items;
    code->bytecode = bytecode;
    return bytecode;
}
