// Values are numbered as they appear, so the text does not depend on how the code was made.
// Reads of slots and globals are written where they are used.
#include "ir/print.h"

#include "ir/describe.h"
#include "ir/value.h"

typedef struct {
    Text *out;
    const Code *code;
    PrintOptions options;
    size_t *numbers;
    size_t *uses;
    bool *is_only_stored; // by the next instruction, and so written as `slot = value`
    const char **slot_names;
} Printer;

const char *slot_name(const Code *code, size_t slot) {
    const Symbol *name = code->slots.items[slot].name;
    if (!name)
        return formatted("@_%zu", slot + 1);
    for (size_t other = 0; other < slot; other++)
        if (code->slots.items[other].name == name)
            return formatted("%s@_%zu", name->bytes, slot + 1);
    return name->bytes;
}

static bool is_stored_between(const InstrList *instrs, size_t load_at, const size_t *last_use) {
    const Instr *load = instrs->items[load_at];
    for (size_t at = load_at + 1; at < last_use[load->id]; at++)
        if (instrs->items[at]->op == OP_STORE && instrs->items[at]->index == load->index)
            return true;
    return false;
}

static bool is_written_in_place(const Printer *printer, const Instr *instr) {
    return instr->op == OP_CONSTANT || (instr_has_result(instr) && !printer->numbers[instr->id]);
}

static void number_values(Printer *printer) {
    const bool *escapes = code_find_escaping(printer->code);
    size_t *last_use = NEW_ARRAY(size_t, printer->code->instr_count);
    FOR_EACH(block, printer->code->blocks)
        for (size_t at = 0; at < block->instrs.count; at++)
            FOR_EACH(arg, block->instrs.items[at]->args)
                if (arg->op != OP_CONSTANT) {
                    printer->uses[arg->id]++;
                    last_use[arg->id] = at;
                }
    size_t count = 0;
    FOR_EACH(block, printer->code->blocks)
        for (size_t at = 0; at < block->instrs.count; at++) {
            const Instr *instr = block->instrs.items[at];
            bool in_place = instr->op == OP_ARGUMENT ||
                            (instr->op == OP_LOAD_GLOBAL && (!instr->type || instr->constant)) ||
                            (instr->op == OP_LOAD && !escapes[instr->id] &&
                             !is_stored_between(&block->instrs, at, last_use));
            const Instr *next = block->instrs.items[at + (instr->op < OP_JUMP)];
            printer->is_only_stored[instr->id] = !in_place && next->op == OP_STORE &&
                                                 next->args.items[0] == instr &&
                                                 printer->uses[instr->id] == 1;
            if (instr_has_result(instr) && !in_place)
                printer->numbers[instr->id] = printer->is_only_stored[instr->id] ? SIZE_MAX : ++count;
        }
}

static const char *argument_name(const Printer *printer, size_t index) {
    const Code *code = printer->code;
    if (code->method->flags & METHOD_VARIADIC && index + 1 >= code->param_count)
        return formatted("%s[%zu]", printer->slot_names[code->param_count - 1],
                         index + 2 - code->param_count);
    return printer->slot_names[index];
}

static void print_operand(const Printer *printer, const Instr *operand) {
    if (!is_written_in_place(printer, operand))
        text_format(printer->out, "%%%zu", printer->numbers[operand->id]);
    else if (operand->op == OP_CONSTANT)
        text_add(printer->out, operand->constant ? value_text(operand->constant) : "#unset");
    else if (operand->op == OP_LOAD_GLOBAL)
        text_add(printer->out, operand->binding->name->bytes);
    else
        text_add(printer->out, operand->op == OP_LOAD ? printer->slot_names[operand->index]
                                                      : argument_name(printer, operand->index));
}

static void print_operands(const Printer *printer, const Instr *instr, size_t first) {
    text_add(printer->out, "(");
    for (size_t at = first; at < instr->args.count; at++) {
        text_add(printer->out, at > first ? ", " : "");
        if (instr->op == OP_PHI)
            text_format(printer->out, "#%u => ", instr->sources[at]->id + 1);
        print_operand(printer, instr->args.items[at]);
    }
    text_add(printer->out, ")");
}

static void print_operation(const Printer *printer, const Instr *instr) {
    Text *out = printer->out;
    static const char *const words[] = {[OP_PHI] = "φ",
                                        [OP_CAST] = "narrow",
                                        [OP_LEAVE] = "leave try",
                                        [OP_RETURN] = "return ",
                                        [OP_UNREACHABLE] = "unreachable",
                                        [OP_INVOKE] = "invoke ",
                                        [OP_UNSET] = "unset ",
                                        [OP_IS_SET] = "@isdefined ",
                                        [OP_BRANCH] = "if ",
                                        [OP_STORE_GLOBAL] = "global "};
    text_add(out, words[instr->op] ? words[instr->op] : "");
    switch (instr->op) {
    case OP_TYPE_VAR:
        text_format(out, "type variable %zu", instr->index + 1);
        break;
    case OP_LOAD:
    case OP_UNSET:
    case OP_IS_SET:
        text_add(out, printer->slot_names[instr->index]);
        break;
    case OP_LOAD_GLOBAL:
        text_format(out, "%s.%s", instr->binding->module->name->bytes, instr->binding->name->bytes);
        break;
    case OP_STORE:
    case OP_STORE_GLOBAL:
        text_format(out, "%s = ",
                    instr->op == OP_STORE ? printer->slot_names[instr->index] : instr->binding->name->bytes);
        print_operand(printer, instr->args.items[0]);
        break;
    case OP_CALL:
    case OP_INVOKE:
        print_operand(printer, instr->args.items[0]);
        print_operands(printer, instr, 1);
        break;
    case OP_BUILTIN:
    case OP_PHI:
    case OP_CAST:
        text_add(out, instr->op == OP_BUILTIN ? builtin_info[instr->builtin].name : "");
        print_operands(printer, instr, 0);
        break;
    case OP_JUMP:
        text_format(out, "goto #%u", instr->targets[0]->id + 1);
        break;
    case OP_BRANCH:
        print_operand(printer, instr->args.items[0]);
        text_format(out, " goto #%u else #%u", instr->targets[0]->id + 1, instr->targets[1]->id + 1);
        break;
    case OP_TRY:
        text_format(out, "try #%u catch #%u", instr->targets[0]->id + 1, instr->targets[1]->id + 1);
        break;
    case OP_RETURN:
        print_operand(printer, instr->args.items[0]);
        break;
    default:
        break;
    }
}

static const Slot *slot_of(const Printer *printer, const Instr *instr, const Instr *next) {
    if (instr->op == OP_LOAD)
        return &printer->code->slots.items[instr->index];
    return next && next->op == OP_STORE && next->args.items[0] == instr
               ? &printer->code->slots.items[next->index]
               : NULL;
}

static void print_grants(const Printer *printer, const Instr *instr) {
    bool is_builtin = instr->op == OP_BUILTIN;
    unsigned math = instr->math;
    if (is_builtin)
        math = builtin_has(instr->builtin, TRAIT_FLOAT) ? instr_math(instr, printer->options.math) : 0;
    if (math == MATH_FAST)
        text_add(printer->out, " [fast]");
    for (size_t at = 0; math != MATH_FAST && at < MATH_FLAG_COUNT; at++)
        if (math & 1U << at)
            text_format(printer->out, " [%s]", math_flag_names[at]);
    if (instr->flags & INSTR_INBOUNDS && is_builtin && builtin_has(instr->builtin, TRAIT_BOUNDS))
        text_add(printer->out, " [inbounds]");
}

static void print_instr(const Printer *printer, const Instr *instr, const Instr *next) {
    text_add(printer->out, "    ");
    if (printer->is_only_stored[instr->id])
        text_format(printer->out, "%s = ", printer->slot_names[next->index]);
    else if (instr_has_result(instr))
        text_format(printer->out, "%%%zu = ", printer->numbers[instr->id]);
    print_operation(printer, instr);
    if (instr->type && instr_has_result(instr)) {
        if (printer->options.annotate)
            printer->options.annotate(printer->out, instr->type, slot_of(printer, instr, next));
        else
            text_format(printer->out, "::%s", type_text(instr->type));
    }
    print_grants(printer, instr);
    text_add(printer->out, "\n");
}

void print_code(Text *out, const Code *code, PrintOptions options) {
    Printer printer = {out,
                       code,
                       options,
                       NEW_ARRAY(size_t, code->instr_count),
                       NEW_ARRAY(size_t, code->instr_count),
                       NEW_ARRAY(bool, code->instr_count),
                       NEW_ARRAY(const char *, code->slots.count)};
    for (size_t slot = 0; slot < code->slots.count; slot++)
        printer.slot_names[slot] = slot_name(code, slot);
    number_values(&printer);
    FOR_EACH(block, code->blocks) {
        text_format(out, "#%u:", block->id + 1);
        if (block->loop)
            text_format(out, "  # %sloop", block->loop->simd ? "@simd " : "");
        text_add(out, "\n");
        for (size_t at = 0; at < block->instrs.count; at++) {
            const Instr *instr = block->instrs.items[at];
            if (!is_written_in_place(&printer, instr))
                print_instr(&printer, instr, instr->op < OP_JUMP ? block->instrs.items[at + 1] : NULL);
            at += printer.is_only_stored[instr->id];
        }
    }
}
