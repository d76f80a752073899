#include "src/cli/mistakes.h"

#include "src/cli/usage.h"
#include "src/engine/engine.h"
#include "src/inspect/call_example.h"

#include <stdlib.h>

static void say(const char *text) { fputs(render_styled(styled(STYLE_PLAIN, text), false), stderr); }

const char *call_choices(const Kernel *kernel, const char *name) {
    Text choices = {0};
    FOR_EACH(method, module_methods(kernel->module))
        if (!name || symbol_is(method->name, name))
            text_format(&choices, "\n  --call '%s'", call_example(method));
    return text_string(&choices);
}

void offer_calls(const Kernel *kernel, const char *name) {
    const char *choices = call_choices(kernel, name);
    if (*choices)
        usage_error("to show %s, give a call with its argument types (T is the --type):%s", name, choices);
}

static bool is_undefined(const Node *node, Module *module) {
    return node->kind == NODE_NAME && !node_is_name(node, "T") && !node_is_name(node, "n") &&
           binding_resolve(module_binding(module, node->name))->kind == BINDING_UNRESOLVED;
}

static const char *call_hint(const Kernel *kernel, const Node *call) {
    const Node *callee = child(call, 0);
    if (is_undefined(callee, kernel->module)) {
        NameList names = {0};
        FOR_EACH(method, module_methods(kernel->module))
            PUSH(names, method->name->bytes);
        const char *nearest = suggestion(callee->name->bytes, names);
        return *nearest ? formatted("%s\n", nearest + 1) : "";
    }
    FOR_EACH(arg, call->args)
        if (is_undefined(arg, kernel->module))
            return formatted("An argument is a value such as 1.5, or a type such as ::Vector{T}.%s\n",
                             call_choices(kernel, span_text(callee->span)));
    return "";
}

_Noreturn void reject_call(const Kernel *kernel, Call call) {
    say(engine_error_report());
    if (call.node)
        say(call_hint(kernel, call.node));
    exit(EXIT_FAILURE);
}

// `f(Vector{T})` passes the type itself, which is seldom meant where the call then fails.
static const char *colons_hint(const Cell *cell) {
    const Node *call = ((const Call *)cell->call)->node;
    const Type *signature = cell->subject->instance->signature;
    for (size_t at = 1; call && call->args.count == signature->count && at < signature->count; at++) {
        const Node *arg = child(call, at);
        if (arg->kind != NODE_TYPED && is_subtype(type_param(signature, at), types.type))
            return formatted("The call passes the type %s itself. For a value of it, write ::%s.\n",
                             span_text(arg->span), span_text(arg->span));
    }
    return "";
}

bool report_faults(CellList cells) {
    Table said = {0};
    bool all_work = true;
    FOR_EACH(cell, cells) {
        const Fault *fault = cell.fault;
        if (!fault || map_get(&said, cell.subject))
            continue;
        map_put(&said, cell.subject, (void *)fault);
        all_work &= !fault->is_certain;
        Symbol *report = symbol_of(fault_report(fault));
        if (map_get(&said, report)) // an undefined name is so for every type
            continue;
        map_put(&said, report, report);
        say(fault->is_certain
                ? formatted("specdemo: %s can only throw.\n%s", cell.subject->signature, report->bytes)
                : formatted("specdemo: note: a path through %s throws.\n%s", cell.subject->signature,
                            report->bytes + strlen("ERROR: ")));
        say(colons_hint(&cell));
    }
    return all_work;
}

void require_working_cell(CellList cells) {
    FOR_EACH(cell, cells)
        if (!cell_only_throws(&cell))
            return;
    if (!report_faults(cells))
        exit(EXIT_FAILURE);
}
