// Variables that closures use. Lowering first treats each as a plain slot, in its own function and
// in the closure. Those that turn out to change after their capture are then moved into boxes.
#include "src/syntax/lowering.h"

// Whether the variable has its final value wherever its owner's code stands now.
static bool is_settled(const Variable *variable) {
    if (!variable->assigned_in || !variable->assigned_in->is_open)
        return false;
    for (const Region *region = variable->owner->region; region; region = region->outer)
        if (region->is_loop && region->start_time > variable->declared_time &&
            variable->assigned_time > region->start_time)
            return false;
    return true;
}

static size_t capture_index(Closure *closure, Variable *variable) {
    for (size_t at = 0; at < closure->captures.count; at++)
        if (closure->captures.items[at] == variable)
            return at;
    PUSH(closure->captures, variable);
    return closure->captures.count - 1;
}

// A global method that is defined inside a top-level `let` shares one box with it, made now.
static size_t capture_for_good(Lowerer *lowerer, Variable *variable, const Node *use) {
    if (variable->is_in_loop)
        UNSUPPORTED(lowerer, use, "a global method that uses `%s`, a variable of a loop,",
                    variable->name->bytes);
    variable->needs_box = true;
    if (!variable->lasting_box)
        variable->lasting_box = value_allocate(types.box);
    Builder prologue = *builder_at(lowerer, use);
    prologue.block = lowerer->function->prologue;
    size_t slot = new_slot(lowerer, variable);
    build_store(&prologue, slot, instr_constant(variable->lasting_box))->flags = INSTR_CAPTURE;
    return slot;
}

static size_t capture(Lowerer *lowerer, Variable *variable, const Node *use) {
    Function *function = lowerer->function;
    if (!function->closure)
        return capture_for_good(lowerer, variable, use);
    bool is_own_name = variable == function->closure->own_name;
    size_t slot = new_slot(lowerer, is_own_name ? NULL : variable);
    Builder prologue = *builder_at(lowerer, use);
    prologue.block = function->prologue;
    Instr *value = build_load(&prologue, 0);
    if (prologue.code->method->flags & METHOD_KEYWORDS) {
        Instr *unwrap = build(&prologue, OP_LOAD_GLOBAL, NULL, 0);
        unwrap->binding = module_binding(base_module, symbol_of("callee_of"));
        value = build(&prologue, OP_CALL, OPERANDS(unwrap, value));
    }
    if (!is_own_name) {
        Instr *field = instr_constant(box_int((int64_t)capture_index(function->closure, variable) + 1));
        value = build_builtin(&prologue, BUILTIN_getfield, OPERANDS(value, field));
        if (variable->is_type_var) {
            Instr *params = build_builtin(&prologue, BUILTIN_type_parameters, &value, 1);
            value = build_builtin(&prologue, BUILTIN_getfield, OPERANDS(params, instr_constant(box_int(1))));
        }
    }
    build_store(&prologue, slot, value)->flags = INSTR_CAPTURE;
    return slot;
}

size_t variable_slot(Lowerer *lowerer, Variable *variable, const Node *use) {
    Function *function = lowerer->function;
    if (variable->owner == function)
        return variable->slot;
    size_t *slot = map_get(&function->captured_slots, variable);
    if (!slot) {
        slot = NEW(size_t);
        *slot = capture(lowerer, variable, use);
        map_put(&function->captured_slots, variable, slot);
    }
    return *slot;
}

void store_variable(Lowerer *lowerer, Variable *variable, const Node *use, Instr *value) {
    size_t slot = variable_slot(lowerer, variable, use);
    build_store(builder_at(lowerer, use), slot, value);
    variable->needs_box |= variable->is_captured || variable->owner != lowerer->function;
    variable->assigned_time = ++lowerer->clock;
    if (!variable->assigned_in || !variable->assigned_in->is_open)
        variable->assigned_in = lowerer->function->region;
}

Instr *build_closure(Lowerer *lowerer, const Closure *closure, const Node *node) {
    if (!closure->captures.count)
        return instr_constant(type_instance(closure->family));
    InstrList args = {0};
    PUSH(args, instr_constant((Value)closure->family));
    FOR_EACH(variable, closure->captures) {
        if (variable->owner == lowerer->function) {
            variable->is_captured = true;
            variable->needs_box |= !is_settled(variable);
        }
        size_t slot = variable_slot(lowerer, variable, node);
        Instr *value = build_load(builder_at(lowerer, node), slot);
        value->flags = INSTR_CAPTURE;
        if (variable->is_type_var) // as the type Val{N}, it stays a constant inside the closure
            value = build_builtin(builder_at(lowerer, node), BUILTIN_apply_type,
                                  OPERANDS(instr_constant(base_value("Val")), value));
        PUSH(args, value);
    }
    return build_builtin(builder_at(lowerer, node), BUILTIN_closure, args.items, args.count);
}

// Turns an access to a slot into the same access to the box in it. Its users keep their operand.
static void access_box(Builder *builder, Instr *instr, const Variable *variable) {
    Instr *contents = instr_constant((Value)symbol_of("contents"));
    if (instr->op == OP_UNSET) {
        build_store(builder, instr->index,
                    variable->lasting_box ? instr_constant(variable->lasting_box)
                                          : build_builtin(builder, BUILTIN_construct,
                                                          OPERANDS(instr_constant((Value)types.box))));
        return;
    }
    Instr *box = build_load(builder, instr->index);
    Instr *stored = instr->op == OP_STORE ? instr->args.items[0] : NULL;
    instr->args = (InstrList){0};
    PUSH(instr->args, box);
    PUSH(instr->args, instr->op == OP_LOAD ? instr_constant((Value)variable->name) : contents);
    if (stored)
        PUSH(instr->args, stored);
    if (instr->op == OP_LOAD)
        instr->builtin = BUILTIN_unbox_variable;
    else
        instr->builtin = stored ? BUILTIN_setfield : BUILTIN_has_field;
    instr->op = OP_BUILTIN;
    PUSH(builder->block->instrs, instr);
}

static void box_parameters(Builder *builder, const Function *function) {
    for (size_t slot = 0; slot < builder->code->param_count; slot++) {
        const Variable *variable = function->slot_variables.items[slot];
        if (!variable || !variable->needs_box)
            continue;
        Instr *value = build_load(builder, slot);
        build_store(
            builder, slot,
            build_builtin(builder, BUILTIN_construct, OPERANDS(instr_constant((Value)types.box), value)));
    }
}

static bool is_assigned_next(Instr *const *unset) {
    return unset[1]->op == OP_STORE && unset[1]->index == unset[0]->index;
}

void box_captured_variables(const Function *function) {
    Builder builder = {.code = function->builder.code};
    FOR_EACH(block, builder.code->blocks) {
        InstrList instrs = builder_reopen(&builder, block);
        builder.site = instrs.items[0]->site;
        if (!block->id)
            box_parameters(&builder, function);
        for (size_t at = 0; at < instrs.count; at++) {
            Instr *instr = instrs.items[at];
            bool uses_slot =
                instr->op >= OP_LOAD && instr->op <= OP_IS_SET && !(instr->flags & INSTR_CAPTURE);
            const Variable *variable = uses_slot ? function->slot_variables.items[instr->index] : NULL;
            builder.site = instr->site;
            if (variable && variable->needs_box)
                access_box(&builder, instr, variable);
            else if (!variable || instr->op != OP_UNSET ||
                     (variable->is_in_loop && !is_assigned_next(&instrs.items[at])))
                PUSH(block->instrs, instr);
        }
    }
}
