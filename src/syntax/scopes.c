// Which variable a name means. A scope's variables are found before its code is lowered, since an
// assignment anywhere in it makes the name local everywhere in it.
#include "src/syntax/lowering.h"

void push_scope(Lowerer *lowerer, bool is_soft) {
    Scope *scope = NEW(Scope);
    *scope = (Scope){.is_soft = is_soft && lowerer->scope->is_soft, .outer = lowerer->scope};
    lowerer->scope = scope;
}

void pop_scope(Lowerer *lowerer) { lowerer->scope = lowerer->scope->outer; }

void open_region(Lowerer *lowerer, bool is_loop) {
    Region *region = NEW(Region);
    *region = (Region){true, is_loop, ++lowerer->clock, lowerer->function->region};
    lowerer->function->region = region;
}

void close_region(Lowerer *lowerer) {
    lowerer->function->region->is_open = false;
    lowerer->function->region = lowerer->function->region->outer;
}

static bool is_top_scope(const Scope *scope) { return scope->is_soft && !scope->outer; }

static Variable *find_declared(const Scope *scope, const Symbol *name) {
    for (; scope; scope = scope->outer) {
        Variable *variable = map_get(&scope->variables, name);
        if (variable)
            return variable;
    }
    return NULL;
}

Variable *find_variable(const Lowerer *lowerer, const Symbol *name) {
    Variable *variable = find_declared(lowerer->scope, name);
    return variable && variable->owner ? variable : NULL;
}

static Variable *add_variable(Lowerer *lowerer, Symbol *name, Function *owner) {
    Variable *variable = NEW(Variable);
    *variable = (Variable){.name = name, .owner = owner, .declared_time = ++lowerer->clock};
    if (owner)
        variable->slot = new_slot(lowerer, variable);
    map_put(&lowerer->scope->variables, name, variable);
    return variable;
}

Variable *declare_parameter(Lowerer *lowerer, Symbol *name) {
    Variable *variable = add_variable(lowerer, name, lowerer->function);
    variable->assigned_in = lowerer->function->region;
    return variable;
}

Variable *declare_variable(Lowerer *lowerer, const Node *name) {
    Variable *variable = map_get(&lowerer->scope->variables, name->name);
    if (variable && variable->owner)
        return variable;
    variable = add_variable(lowerer, name->name, lowerer->function);
    for (const Region *region = lowerer->function->region; region; region = region->outer)
        variable->is_in_loop |= region->is_loop;
    build(builder_at(lowerer, name), OP_UNSET, NULL, 0)->index = variable->slot;
    return variable;
}

typedef enum { ASSIGNED, DECLARED_LOCAL, DECLARED_GLOBAL } Binder;

static Variable *bind_name(Lowerer *lowerer, const Node *name, Binder binder) {
    if (binder == DECLARED_GLOBAL) {
        const Variable *own = map_get(&lowerer->scope->variables, name->name);
        if (own && own->owner)
            SYNTAX_ERROR(lowerer, name, "`%s` is declared global, but is already a local here",
                         name->name->bytes);
        return add_variable(lowerer, name->name, NULL);
    }
    if (binder == DECLARED_LOCAL)
        return declare_variable(lowerer, name);
    Variable *visible = find_declared(lowerer->scope, name->name);
    if (visible && !(visible->is_type_var && visible->owner != lowerer->function))
        return visible;
    if (is_temporary(name->name))
        return declare_variable(lowerer, name);
    bool at_prompt = lowerer->interactive && lowerer->scope->is_soft;
    if (is_top_scope(lowerer->scope) ||
        (at_prompt && module_binding(lowerer->module, name->name)->kind == BINDING_VARIABLE))
        return NULL;
    return declare_variable(lowerer, name);
}

static void bind_target(Lowerer *lowerer, Node *target, Binder binder) {
    Node *type = NULL;
    if (target->kind == NODE_TYPED && child(target, 0)) {
        type = child(target, 1);
        target = child(target, 0);
    }
    if (target->kind == NODE_TUPLE || target->kind == NODE_SPLAT) {
        FOR_EACH(element, target->args)
            bind_target(lowerer, element, binder);
    } else if (target->kind == NODE_NAME) {
        Variable *variable = bind_name(lowerer, target, binder);
        if (variable && variable->is_type_var)
            SYNTAX_ERROR(lowerer, target, "`%s` is a type variable of the method, and cannot be assigned",
                         target->name->bytes);
        if (variable)
            variable->is_assigned_plainly = true;
        if (variable && type)
            variable->declared_type = type;
    }
}

void declare_pattern(Lowerer *lowerer, Node *pattern) { bind_target(lowerer, pattern, DECLARED_LOCAL); }

static Node *function_name(Node *definition) {
    Node *name = child(definition, 1) ? child(signature_call(child(definition, 0)), 0) : child(definition, 0);
    return name->kind == NODE_NAME ? name : NULL;
}

static void bind_declared(Lowerer *lowerer, Node *node) {
    if (node->kind != NODE_LOCAL && node->kind != NODE_GLOBAL)
        return;
    FOR_EACH(declared, node->args) {
        Node *target =
            declared->kind == NODE_ASSIGN || declared->kind == NODE_UPDATE ? child(declared, 0) : declared;
        if (declared->kind == NODE_FUNCTION)
            target = function_name(declared);
        if (target && !(node->kind == NODE_GLOBAL && is_top_scope(lowerer->scope)))
            bind_target(lowerer, target, node->kind == NODE_LOCAL ? DECLARED_LOCAL : DECLARED_GLOBAL);
    }
}

static void bind_assigned(Lowerer *lowerer, Node *node) {
    if ((node->kind == NODE_ASSIGN || node->kind == NODE_UPDATE) && !(node->flags & NODE_DOTTED))
        bind_target(lowerer, child(node, 0), ASSIGNED);
    if (node->kind == NODE_FUNCTION && function_name(node)) {
        Variable *variable = bind_name(lowerer, function_name(node), ASSIGNED);
        if (variable && child(node, 1))
            PUSH(variable->definitions, node);
    }
}

// Visits the nodes that belong to this scope, and not to one inside it.
static void visit_own(Lowerer *lowerer, Node *node, void (*visit)(Lowerer *, Node *)) {
    if (!node)
        return;
    visit(lowerer, node);
    switch (node->kind) {
    case NODE_FOR:
        visit_own(lowerer, child(child(child(node, 0), 0), 1), visit);
        return;
    case NODE_WHILE:
        visit_own(lowerer, child(node, 0), visit);
        return;
    case NODE_LET:
    case NODE_TRY:
    case NODE_FUNCTION:
    case NODE_LAMBDA:
    case NODE_GENERATOR:
    case NODE_STRUCT:
        return;
    default:
        FOR_EACH(arg, node->args)
            visit_own(lowerer, arg, visit);
    }
}

void declare_assigned(Lowerer *lowerer, Node *body) {
    visit_own(lowerer, body, bind_declared);
    visit_own(lowerer, body, bind_assigned);
}

Instr *lower_in_scope(Lowerer *lowerer, Node *body) {
    push_scope(lowerer, true);
    declare_assigned(lowerer, body);
    Instr *value = lower(lowerer, body);
    pop_scope(lowerer);
    return value;
}
