#include "src/interp/interpreter.h"

#include "src/interp/bytecode.h"
#include "src/interp/resume.h"
#include "src/runtime/dispatch.h"

size_t interpreter_heat_limit = SIZE_MAX;

typedef struct {
    Frame frame;
    Instance *instance;
    const Code *code;
    const Bytecode *bytecode;
    Value *registers;
    Value *arguments; // of the call that is being made
    Step *left_at;    // the STEP_LEAVE that ended a `try`
} Activation;

static inline Value operand_value(const Value *registers, const Value *constants, Operand operand) {
    return operand >= 0 ? registers[operand] : constants[~operand];
}

static inline Value call(Step *step, Value *args) {
    Instance *instance = step->cached;
    if (__builtin_expect(step->cached_epoch != dispatch_epoch ||
                             !signature_fits(instance->signature, args, step->count),
                         0)) {
        instance = dispatch(args, step->count);
        if (!instance)
            throw_method_error(args, step->count);
        step->cached = instance;
        step->cached_epoch = dispatch_epoch;
    }
    if (instance->entry == enter_builtin)
        return evaluators[instance->forwards_to](args + 1, step->count - 1);
    return call_instance(instance, args, step->count);
}

static Value run(Activation *activation, Step *step);

// Runs a `try` up to its end or its error, and returns the step to go on with.
__attribute__((noinline)) static Step *run_guarded(Activation *activation, const Step *step) {
    Handler handler;
    if (CATCH(&handler))
        return step->targets[1];
    run(activation, step->targets[0]);
    handler_pop();
    return activation->left_at + 1;
}

static bool is_hot_loop(const Activation *activation, const Step *from, const Step *to) {
    if (to > from)
        return false;
    activation->instance->heat += LOOP_TRIP_HEAT;
    return activation->instance->heat > interpreter_heat_limit && !from->loops_to->handler &&
           !activation->code->has_definitions;
}

// Returns the method's value, or NULL at the end of a `try`.
static Value run(Activation *activation, Step *step) {
    Value *registers = activation->registers;
    Value *args = activation->arguments;
    const Value *constants = activation->bytecode->constants;
    for (;; step++) {
    next:
        activation->frame.site = &step->site;
        Step *target = NULL;
        switch (step->kind) {
        case STEP_LOAD:
            if (!registers[step->index])
                throw_undefined(activation->code->slots.items[step->index].name, NULL);
            registers[step->result] = registers[step->index];
            continue;
        case STEP_MOVE:
            registers[step->result] = operand_value(registers, constants, step->operands[0]);
            continue;
        case STEP_UNSET:
            registers[step->index] = NULL;
            continue;
        case STEP_IS_SET:
            registers[step->result] = box_bool(registers[step->index]);
            continue;
        case STEP_TYPE_VAR:
            registers[step->result] = activation->instance->var_values[step->index];
            continue;
        case STEP_LOAD_GLOBAL:
            registers[step->result] =
                step->binding->value ? step->binding->value : global_load(step->binding);
            continue;
        case STEP_STORE_GLOBAL:
            global_store(step->binding, operand_value(registers, constants, step->operands[0]));
            continue;
        case STEP_CALL:
            for (size_t at = 0; at < step->count; at++)
                args[at] = operand_value(registers, constants, step->operands[at]);
            registers[step->result] = call(step, args);
            continue;
        case STEP_BUILTIN:
            for (size_t at = 0; at < step->count; at++)
                args[at] = operand_value(registers, constants, step->operands[at]);
            registers[step->result] = step->evaluate(args, step->count);
            continue;
        case STEP_LEAVE:
            activation->left_at = step;
            return NULL;
        case STEP_RETURN:
            return operand_value(registers, constants, step->operands[0]);
        case STEP_TRY:
            step = run_guarded(activation, step);
            goto next;
        case STEP_JUMP:
            target = step->targets[0];
            break;
        case STEP_BRANCH:
            args[0] = operand_value(registers, constants, step->operands[0]);
            if (args[0] != value_true && args[0] != value_false)
                eval_condition(args, 1);
            target = step->targets[args[0] == value_false];
            break;
        }
        if (step->loops_to && is_hot_loop(activation, step, target)) {
            current_task->frames = activation->frame.caller;
            return resume_compiled(activation->instance, step->loops_to, registers);
        }
        step = target;
        goto next;
    }
}

Value interpret(Value *args, size_t count, Instance *instance) {
    Code *code = instance->method->code;
    const Bytecode *bytecode = code->bytecode;
    size_t size = bytecode->register_count + bytecode->most_operands;
    require_stack(size * sizeof(Value));
    if (++instance->heat > interpreter_heat_limit)
        instance->entry = NULL;

    Value registers[size + 1];
    size_t plain = code->param_count - (instance->method->flags & METHOD_VARIADIC ? 1 : 0);
    for (size_t at = 0; at < bytecode->lasting_registers; at++)
        registers[at] = at < plain ? args[at] : NULL;
    if (plain < code->param_count)
        registers[plain] = tuple_new(args + plain, count - plain);

    Task *task = current_task;
    Activation activation = {{&bytecode->steps->site, task->frames}, instance, code, bytecode, registers,
                             registers + bytecode->register_count,   NULL};
    task->frames = &activation.frame;
    Value result = run(&activation, bytecode->steps);
    task->frames = activation.frame.caller;
    return result;
}

// The builtin in `f(a, b) = builtin(a, b)`, or BUILTIN_COUNT.
static Builtin forwarded_builtin(const Code *code) {
    const Instr *last = block_terminator(code->blocks.items[0]);
    const Instr *result = last->op == OP_RETURN ? last->args.items[0] : last;
    if (!method_is_library(code->method) || code->method->flags & METHOD_VARIADIC ||
        result->op != OP_BUILTIN || result->args.count + 1 != code->param_count)
        return BUILTIN_COUNT;
    FOR_EACH(instr, code->blocks.items[0]->instrs) {
        bool binds_type_var =
            instr->op == OP_TYPE_VAR || (instr->op == OP_STORE && instr->args.items[0]->op == OP_TYPE_VAR);
        if (instr != last && instr != result && instr->op != OP_LOAD && !binds_type_var)
            return BUILTIN_COUNT;
    }
    for (size_t at = 0; at < result->args.count; at++)
        if (result->args.items[at]->op != OP_LOAD || result->args.items[at]->index != at + 1)
            return BUILTIN_COUNT;
    return result->builtin;
}

void interpret_instance(Instance *instance) {
    Code *code = method_code(instance->method);
    instance->forwards_to = forwarded_builtin(code);
    if (instance->forwards_to == BUILTIN_COUNT)
        bytecode_of(code);
    instance->entry = instance->forwards_to == BUILTIN_COUNT ? interpret : enter_builtin;
}

Value interpret_thunk(Method *method) {
    bytecode_of(method->code);
    return interpret(NULL, 0, heap_copy(&(Instance){.method = method}, sizeof(Instance)));
}
