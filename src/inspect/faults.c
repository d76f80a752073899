#include "src/inspect/faults.h"

#include "src/engine/engine.h"
#include "src/inspect/calls.h"
#include "src/runtime/dispatch.h"

typedef struct {
    Table faults, visited; // by instance
} Search;

static const Fault *search_instance(Search *search, const Instance *instance);

static bool has_no_method(CallTarget target) {
    if (target.instance || target.result != types.bottom ||
        builtin_of_type(type_param(target.signature, 0)) != BUILTIN_COUNT)
        return false;
    bool ambiguous = false;
    MethodList methods = {0};
    return signature_is_leaf(target.signature)
               ? !method_lookup(target.signature, &ambiguous)
               : methods_reachable(target.signature, 1, &methods) && !methods.count;
}

static bool is_library_name(const Instr *instr, const char *name) {
    return instr->op == OP_LOAD_GLOBAL && instr->binding->module == base_module &&
           symbol_is(instr->binding->name, name);
}

static bool library_calls(const Instr *instr, const char *name) {
    return instr->op == OP_CALL && is_library_name(instr->args.items[0], name);
}

// A fallback method or a check of keywords makes its own `MethodError(f, args)`.
static bool is_declined(const Instr *instr) {
    size_t first = instr_is(instr, BUILTIN_check) && instr->args.items[0]->constant == value_false;
    return (first || instr->op == OP_CALL) && instr->args.count == first + 3 &&
           is_library_name(instr->args.items[first], "MethodError") && LAST(instr->args)->type &&
           type_is_leaf(LAST(instr->args)->type);
}

static bool stores_to(const Code *code, const Binding *binding) {
    FOR_EACH(block, code->blocks)
        FOR_EACH(instr, block->instrs)
            if (instr->op == OP_STORE_GLOBAL && instr->binding == binding)
                return true;
    return false;
}

// A function with `global name = ...` may run first.
static bool is_never_defined(Binding *binding, const Code *user) {
    if (binding_resolve(binding)->kind != BINDING_UNRESOLVED || stores_to(user, binding))
        return false;
    if (binding->module != base_module)
        FOR_EACH(method, module_methods(binding->module))
            if (stores_to(method_code(method), binding))
                return false;
    return true;
}

// Where only some members of a union have no method, the program may well know that they never come.
static bool call_fails(const CallPlan *plan) {
    FOR_EACH(target, plan->targets)
        if (!has_no_method(target))
            return false;
    return plan->targets.count;
}

static bool fails(const Code *code, const Instr *instr) {
    if (instr->op == OP_LOAD_GLOBAL)
        return is_never_defined(instr->binding, code);
    if (instr->op == OP_LOAD)
        return instr->type == types.bottom && code->slots.items[instr->index].name;
    return library_calls(instr, "unsupported") || is_declined(instr) ||
           (instr->plan && call_fails(instr->plan));
}

// Here `is_certain` says that the instruction never gives a value.
static Fault instr_fault(Search *search, const Code *code, const Instr *instr) {
    if (fails(code, instr))
        return (Fault){code, instr, NULL, true};
    Fault found = {0};
    if (!instr->plan)
        return found;
    bool can_return = false;
    FOR_EACH(target, instr->plan->targets) {
        const Fault *inner = search_instance(search, target.refined ? target.refined : target.instance);
        can_return |= target.result != types.bottom && !(inner && inner->is_certain);
        if (inner && !found.instr)
            found = (Fault){code, instr, inner, false};
    }
    found.is_certain = found.instr && found.inner->is_certain && !can_return;
    return found;
}

static bool reaches_user_code(const Fault *fault) {
    return fault && (!method_is_library(fault->code->method) || reaches_user_code(fault->inner));
}

// Blocks are in reverse post-order, so one pass finds those that are reached without a fault.
static const Fault *search_code(Search *search, const Code *code) {
    Table reached = {0};
    map_put(&reached, code->blocks.items[0], code->blocks.items[0]);
    Fault first = {0};
    bool returns = false;
    FOR_EACH(block, code->blocks) {
        bool goes_on = map_get(&reached, block);
        for (size_t at = 0; goes_on && at < block->instrs.count; at++) {
            const Instr *instr = block->instrs.items[at];
            Fault fault = instr_fault(search, code, instr);
            if (!first.instr || (fault.is_certain && !first.is_certain))
                first = fault;
            goes_on = !fault.is_certain;
            returns |= instr->op == OP_RETURN;
            for (size_t target = 0; target < instr_target_count(instr); target++)
                map_put(&reached, instr->targets[target], instr->targets[target]);
        }
    }
    first.is_certain &= !returns;
    // The library guards some of its paths by values, which inference cannot follow.
    return first.instr && (first.is_certain || reaches_user_code(&first)) ? heap_copy(&first, sizeof first)
                                                                          : NULL;
}

static const Fault *search_instance(Search *search, const Instance *instance) {
    if (!instance || !instance->inferred)
        return NULL;
    if (map_get(&search->visited, instance))
        return map_get(&search->faults, instance);
    map_put(&search->visited, instance, (void *)instance);
    const Fault *fault = search_code(search, instance->inferred);
    if (fault)
        map_put(&search->faults, instance, (void *)fault);
    return fault;
}

const Fault *fault_of(const Instance *instance) { return search_instance(&(Search){0}, instance); }

static Value refusal_of(const Instr *call) {
    LIST(Value) parts = {0};
    for (size_t at = 1; at < call->args.count; at++)
        PUSH(parts, call->args.items[at]->constant ? call->args.items[at]->constant : string_of("…"));
    return call_library("UnsupportedError", VALUES(call_library("string", parts.items, parts.count)));
}

static Type *missing_signature(const Instr *call) {
    if (!is_declined(call))
        return call->plan->targets.items[0].signature;
    TypeList parts = {0};
    PUSH(parts, call->args.items[call->args.count - 2]->type);
    for (size_t at = 0; at < LAST(call->args)->type->count; at++)
        PUSH(parts, type_param(LAST(call->args)->type, at));
    return type_tuple(parts.items, parts.count);
}

static _Noreturn void run_into(const Fault *fault) {
    const Instr *instr = fault->instr;
    if (instr->op == OP_LOAD_GLOBAL)
        throw_undefined(instr->binding->name, instr->binding->module);
    if (instr->op == OP_LOAD)
        throw_undefined(fault->code->slots.items[instr->index].name, NULL);
    throw_value(library_calls(instr, "unsupported")
                    ? refusal_of(instr)
                    : call_library("no_method_for_types", VALUES((Value)missing_signature(instr))));
}

static void add_trace(const Fault *fault) {
    if (fault->inner)
        add_trace(fault->inner);
    PUSH(current_task->trace, (TraceEntry){.site = fault->instr->site});
}

const char *fault_report(const Fault *fault) {
    Handler handler;
    if (!CATCH(&handler)) {
        const Fault *cause = fault;
        while (cause->inner)
            cause = cause->inner;
        run_into(cause);
    }
    current_task->trace.count = 0;
    add_trace(fault);
    return engine_error_report();
}
