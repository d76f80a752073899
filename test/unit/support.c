#include "test/unit/unit.h"

Source *source_of(const char *code) { return source_new("test.jl", code, strlen(code)); }

// NULL if it throws.
static Value attempt(const char *code) {
    Handler handler;
    if (CATCH(&handler))
        return NULL;
    Value value = engine_load(main_module, source_of(code), false);
    handler_pop();
    return value;
}

Value evaluate(const char *code) {
    Value value = attempt(code);
    if (!value)
        fail_msg("%s\n%s", code, engine_error_report());
    return value;
}

const char *error_report_of(const char *code) {
    if (attempt(code))
        fail_msg("no error from: %s", code);
    return engine_error_report();
}

Instance *specialize(const char *signature) {
    return engine_specialize((Type *)evaluate(formatted("Tuple{%s}", signature)));
}

static size_t count_instrs(const Code *code, Op op, Builtin builtin) {
    size_t count = 0;
    FOR_EACH(block, code->blocks)
        FOR_EACH(instr, block->instrs)
            count += instr->op == op && (builtin == BUILTIN_COUNT || instr->builtin == builtin);
    return count;
}

size_t count_ops(const Code *code, Op op) { return count_instrs(code, op, BUILTIN_COUNT); }

size_t count_builtins(const Code *code, Builtin builtin) { return count_instrs(code, OP_BUILTIN, builtin); }

void assert_contains(const char *text, const char *part) {
    if (!strstr(text, part))
        fail_msg("\"%s\" is not in:\n%s", part, text);
}
