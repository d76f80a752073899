// The rest of a call becomes a method of its own, whose arguments are the registers that are set.
// It then specializes on their types like any other.
#include "src/interp/resume.h"

#include "src/interp/bytecode.h"
#include "src/runtime/dispatch.h"

// Values that cross blocks go through slots, since the new entry bypasses their definitions.
static void route_through_slots(Builder *builder, Block *block, const size_t *slots,
                                const Instance *instance) {
    InstrList instrs = builder_reopen(builder, block);
    FOR_EACH(instr, instrs) {
        builder->site = instr->site;
        for (size_t at = 0; at < instr->args.count; at++) {
            const Instr *arg = instr->args.items[at];
            if (arg->op == OP_TYPE_VAR)
                instr->args.items[at] = instr_constant(instance->var_values[arg->index]);
            else if (arg->op != OP_CONSTANT && slots[arg->id])
                instr->args.items[at] = build_load(builder, slots[arg->id]);
        }
        if (instr->op >= OP_LOAD && instr->op <= OP_IS_SET)
            instr->index += builder->code->param_count;
        if (instr->op != OP_TYPE_VAR)
            PUSH(block->instrs, instr);
        if (slots[instr->id])
            build_store(builder, slots[instr->id], instr);
    }
}

// The compiled code sets up its own handlers for each `try` around the loop, the outermost first.
static void enter_handlers(Builder *builder, Block *handler) {
    if (!handler)
        return;
    enter_handlers(builder, handler->handler);
    Instr *enter = build(builder, OP_TRY, NULL, 0);
    enter->targets[0] = builder->block = code_new_block(builder->code);
    enter->targets[1] = builder->block->handler = handler;
}

static Method *resumption(const Instance *instance, const Block *header, const Value *registers,
                          size_t count) {
    const Code *original = instance->method->code;
    const Bytecode *bytecode = original->bytecode;
    Method *method = heap_copy(instance->method, sizeof(Method));
    Code *code = NEW(Code);
    *code = (Code){
        .method = method, .param_count = count, .has_try = original->has_try, .has_simd = original->has_simd};
    *method = (Method){.header = method->header,
                       .name = method->name,
                       .module = method->module,
                       .span = method->span,
                       .flags = METHOD_IMPLICIT,
                       .param_count = count,
                       .code = code};
    for (size_t at = 0; at < count; at++)
        code_new_slot(code, NULL);
    for (size_t at = 0; at < bytecode->lasting_registers; at++)
        PUSH(code->slots,
             at < original->slots.count ? original->slots.items[at] : (Slot){.name = symbol_of("#value")});

    Builder builder = {code, code_new_block(code), header->loop->site};
    Instr **copies = NEW_ARRAY(Instr *, original->instr_count);
    BlockList blocks = code_copy_blocks(code, original, copies);
    size_t *slots = NEW_ARRAY(size_t, code->instr_count);
    for (size_t id = 0; id < original->instr_count; id++)
        if (copies[id] && bytecode->registers[id] >= original->slots.count &&
            bytecode->registers[id] < bytecode->lasting_registers)
            slots[copies[id]->id] = count + bytecode->registers[id];

    size_t param = 1;
    for (size_t at = 0; at < bytecode->lasting_registers; at++)
        if (registers[at])
            build_store(&builder, count + at, build_load(&builder, param++));
    enter_handlers(&builder, blocks.items[header->id]->handler);
    build_jump(&builder, blocks.items[header->id]);
    FOR_EACH(block, blocks)
        route_through_slots(&builder, block, slots, instance);
    code_order_blocks(code);
    return method;
}

Value resume_compiled(Instance *instance, const Block *header, const Value *registers) {
    const Bytecode *bytecode = instance->method->code->bytecode;
    LIST(Value) args = {0};
    TypeList elements = {0};
    PUSH(args, &instance->method->header);
    for (size_t at = 0; at < bytecode->lasting_registers; at++)
        if (registers[at])
            PUSH(args, registers[at]);
    FOR_EACH(arg, args)
        PUSH(elements, value_leaf_type(arg));
    Instance *rest = instance_of(resumption(instance, header, registers, args.count),
                                 type_tuple(elements.items, elements.count));
    for (const Block *handler = header->handler; handler; handler = handler->handler)
        handler_pop();
    rest->heat = instance->heat;
    instance->entry = NULL;
    return call_instance(rest, args.items, args.count);
}
