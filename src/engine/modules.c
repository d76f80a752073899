// `module`, `using` and `import`.
#include "src/engine/internal.h"
#include "src/runtime/dispatch.h"

Value evaluate_module(Module *parent, const Node *node) {
    Module *module = module_new(node->name, parent);
    binding_define_constant(module_binding(parent, node->name), &module->header);
    evaluate_statement(module, child(node, 0), false);
    Value initialize = module_binding(module, symbol_of("__init__"))->value;
    if (initialize)
        call_value(&initialize, 1);
    return &module->header;
}

static _Noreturn void refuse(DiagnosticKind kind, const Node *name, const char *message) {
    throw_diagnostic((Diagnostic){kind, name->span, message});
}

static Module *module_in(const Binding *binding, const Node *name) {
    if (!binding->value || binding->value->type != types.module)
        refuse(DIAGNOSTIC_SYNTAX, name, formatted("`%s` is not a module", name->name->bytes));
    return (Module *)binding->value;
}

static Binding *find_root(const Node *name) {
    Binding *root =
        binding_resolve(module_binding(node_is_name(name, "Main") ? main_module : base_module, name->name));
    if (!root->value || root->value->type != types.module)
        refuse(DIAGNOSTIC_UNSUPPORTED, name, formatted("the package `%s`", name->name->bytes));
    return root;
}

// Follows a path from `inside`, or else from the packages. One leading dot is the current module.
static Binding *follow_path(Module *current, Module *inside, const Node *path) {
    Binding *found = NULL;
    FOR_EACH(name, path->args) {
        if (!name) {
            inside = inside ? inside->parent : current;
            continue;
        }
        if (found)
            inside = module_in(found, name);
        found = inside ? binding_resolve(module_binding(inside, name->name)) : find_root(name);
        if (found->kind == BINDING_UNRESOLVED && name->kind != NODE_MACRO)
            refuse(found->module == base_module ? DIAGNOSTIC_UNSUPPORTED : DIAGNOSTIC_SYNTAX, name,
                   formatted(found->module == base_module ? "`%s.%s`" : "`%s.%s` is not defined",
                             inside->name->bytes, name->name->bytes));
    }
    return found;
}

void evaluate_using(Module *module, const Node *node) {
    bool selects = node->flags & NODE_SELECTS;
    Module *inside =
        selects ? module_in(follow_path(module, NULL, child(node, 0)), LAST(child(node, 0)->args)) : NULL;
    NodeList paths = children_from(node, selects);
    FOR_EACH(path, paths) {
        const Node *name = LAST(path->args);
        Binding *origin = follow_path(module, inside, path);
        if (name->kind == NODE_MACRO && path->name != name->name)
            refuse(DIAGNOSTIC_UNSUPPORTED, name, "renaming a macro");
        if (name->kind == NODE_MACRO)
            continue; // macros are always in view
        if (!selects && !(node->flags & NODE_IMPORT))
            module_use(module, module_in(origin, name));
        Binding *binding = module_binding(module, path->name);
        if (binding->kind < BINDING_VARIABLE)
            binding_import(binding, origin, node->flags & NODE_IMPORT ? BINDING_IMPORTED : BINDING_USED);
    }
}
