// Type expressions, and the declarations of structs with their constructors.
#include "src/syntax/lowering.h"

static Instr *lower_type_var(Lowerer *lowerer, Node *declaration) {
    Span span = declaration->span;
    TypeVarSyntax syntax = read_type_var(declaration);
    return lower(lowerer,
                 node_builtin(BUILTIN_new_type_var, span,
                              NODES(node_literal(span, (Value)syntax.name),
                                    syntax.lower ? syntax.lower : node_literal(span, (Value)types.bottom),
                                    syntax.upper ? syntax.upper : node_literal(span, (Value)types.any))));
}

static Instr *declare_type_var(Lowerer *lowerer, Node *declaration) {
    const Node *name = declared_name(declaration);
    if (!name)
        SYNTAX_ERROR(lowerer, declaration, "expected a type variable, such as `T` or `T<:Real`");
    Instr *var = lower_type_var(lowerer, declaration);
    store_variable(lowerer, declare_variable(lowerer, name), name, var);
    return var;
}

static Instr *bind_vars(Lowerer *lowerer, const Node *node, InstrList vars, Instr *body) {
    for (size_t at = vars.count; at-- > 0;)
        body = build_builtin(builder_at(lowerer, node), BUILTIN_where, OPERANDS(vars.items[at], body));
    return body;
}

Instr *lower_where(Lowerer *lowerer, Node *node) {
    push_scope(lowerer, false);
    InstrList vars = {0};
    for (size_t at = 1; at < node->args.count; at++)
        PUSH(vars, declare_type_var(lowerer, child(node, at)));
    Instr *body = lower(lowerer, child(node, 0));
    pop_scope(lowerer);
    return bind_vars(lowerer, node, vars, body);
}

// `Vector{<:Real}` is `Vector{S} where S<:Real`.
Instr *lower_curly(Lowerer *lowerer, Node *node) {
    InstrList vars = {0};
    NodeList args = {0};
    FOR_EACH(arg, node->args) {
        if (arg->kind == NODE_BOUND)
            PUSH(vars, lower_type_var(lowerer, arg));
        PUSH(args, arg->kind == NODE_BOUND ? lowered(arg->span, LAST(vars)) : arg);
    }
    return bind_vars(lowerer, node, vars, lower_builtin(lowerer, BUILTIN_apply_type, node, args));
}

// With a splat among them, the arguments of `new` must fill every field.
static NodeList field_values(Lowerer *lowerer, const Node *call) {
    NodeList args = children_from(call, 1);
    if (!has_splat(args))
        return args;
    Span span = call->span;
    Node *all = lower_once(lowerer, node_builtin(BUILTIN_tuple, span, args.items, args.count));
    Node *fits =
        node_builtin(BUILTIN_identical, span,
                     NODES(node_builtin(BUILTIN_nfields, span, &all, 1),
                           node_literal(span, box_int((int64_t)lowerer->constructing->field_count))));
    lower(lowerer,
          node_builtin(
              BUILTIN_check, span,
              NODES(fits, node_base(span, "ErrorException"),
                    node_literal(span, string_of("new: the splat does not give one value for each field")))));
    NodeList fields = {0};
    while (fields.count < lowerer->constructing->field_count)
        PUSH(fields, node_builtin(BUILTIN_getfield, span,
                                  NODES(all, node_literal(span, box_int((int64_t)fields.count + 1)))));
    return fields;
}

Instr *lower_new(Lowerer *lowerer, Node *call) {
    const Constructing *constructing = lowerer->constructing;
    Span span = call->span;
    Node *type = constructing->name;
    if (child(call, 0)->kind == NODE_CURLY) {
        type = node_copy(child(call, 0));
        type->args.items[0] = constructing->name;
    } else if (constructing->is_parametric) {
        type = BASE_CALL(span, "callee_of", node_named(NODE_NAME, span, symbol_of("#self#")));
    }
    if (call->args.count - 1 > constructing->field_count)
        SYNTAX_ERROR(lowerer, call, "`new` has more arguments than the struct has fields");
    type = lower_once(lowerer, type);
    Node *construct = node_builtin(BUILTIN_construct, span, &type, 1);
    NodeList fields = field_values(lowerer, call);
    for (size_t at = 0; at < fields.count; at++) {
        Node *field_type =
            node_builtin(BUILTIN_fieldtype, span, NODES(type, node_literal(span, box_int((int64_t)at + 1))));
        PUSH(construct->args, lower_once(lowerer, converted(lowerer, field_type, fields.items[at])));
    }
    return lower(lowerer, construct);
}

typedef struct {
    Node *name, *super;
    NodeList vars;
    NodeList field_names, field_types, constant_fields;
    NodeList constructors;
} StructSyntax;

static void read_member(Lowerer *lowerer, StructSyntax *syntax, Node *member) {
    bool is_constant = member->kind == NODE_CONST;
    if (is_constant)
        member = child(member, 0);
    if (member->kind == NODE_FUNCTION) {
        PUSH(syntax->constructors, member);
        return;
    }
    if (member->kind == NODE_LITERAL || member->kind == NODE_STRING)
        return; // a docstring
    Node *name = member->kind == NODE_TYPED ? child(member, 0) : member;
    if (!name || name->kind != NODE_NAME)
        SYNTAX_ERROR(lowerer, member, "a struct holds only fields, such as `x::Float64`, and constructors");
    FOR_EACH(earlier, syntax->field_names)
        if (earlier->name == name->name)
            SYNTAX_ERROR(lowerer, name, "two fields are named `%s`", name->name->bytes);
    PUSH(syntax->field_names, name);
    if (is_constant)
        PUSH(syntax->constant_fields, node_literal(name->span, (Value)name->name));
    PUSH(syntax->field_types,
         name == member ? node_literal(member->span, (Value)types.any) : child(member, 1));
}

static StructSyntax read_struct(Lowerer *lowerer, const Node *node) {
    Node *head = child(node, 0);
    StructSyntax syntax = {.name = declared_name(head), .super = node_literal(node->span, (Value)types.any)};
    if (!syntax.name)
        SYNTAX_ERROR(lowerer, head, "expected the type's name");
    if (node_calls(head, "<:")) {
        syntax.super = child(head, 2);
        head = child(head, 1);
    }
    if (head->kind == NODE_CURLY)
        syntax.vars = children_from(head, 1);
    for (size_t at = 0; child(node, 1) && at < child(node, 1)->args.count; at++)
        read_member(lowerer, &syntax, child(child(node, 1), at));
    return syntax;
}

static bool leaves_fields_unset(const Node *node, size_t field_count) {
    for (size_t at = 0; node && at < node->args.count; at++)
        if (leaves_fields_unset(child(node, at), field_count))
            return true;
    return node && node->kind == NODE_CALL && node_mentions(child(node, 0), symbol_of("new")) &&
           node->args.count - 1 < field_count && !has_splat(children_from(node, 1));
}

// `Name{T}(x, y) where T` converts its arguments. `Name(x::T, y::T) where T` finds T from them.
static Node *default_constructor(const StructSyntax *syntax, Span span, bool infers_vars) {
    Node *callee = syntax->vars.count && !infers_vars ? NODE(NODE_CURLY, span, syntax->name) : syntax->name;
    Node *make = node_named(NODE_NAME, span, symbol_of("new"));
    if (syntax->vars.count)
        make = NODE(NODE_CURLY, span, make);
    FOR_EACH(var, syntax->vars) {
        PUSH(make->args, declared_name(var));
        if (!infers_vars)
            PUSH(callee->args, declared_name(var));
    }
    Node *signature = NODE(NODE_CALL, span, callee);
    Node *body = NODE(NODE_CALL, span, make);
    for (size_t at = 0; at < syntax->field_names.count; at++) {
        Node *name = node_named(NODE_NAME, span, temporary_name(syntax->field_names.items[at]->name->bytes));
        PUSH(signature->args,
             infers_vars ? NODE(NODE_TYPED, span, name, syntax->field_types.items[at]) : name);
        PUSH(body->args, name);
    }
    if (syntax->vars.count)
        signature = NODE(NODE_WHERE, span, signature);
    FOR_EACH(var, syntax->vars)
        PUSH(signature->args, var);
    Node *definition = NODE(NODE_FUNCTION, span, signature, body);
    definition->method_flags = METHOD_IMPLICIT | METHOD_INLINE;
    return definition;
}

static bool fields_fix_vars(const StructSyntax *syntax) {
    FOR_EACH(var, syntax->vars) {
        bool found = false;
        FOR_EACH(type, syntax->field_types)
            found |= node_mentions(type, declared_name(var)->name);
        FOR_EACH(other, syntax->vars)
            found |= other != var && node_mentions(other, declared_name(var)->name);
        if (!found)
            return false;
    }
    return true;
}

static void lower_constructors(Lowerer *lowerer, StructSyntax *syntax, Span span) {
    if (!syntax->constructors.count) {
        PUSH(syntax->constructors, default_constructor(syntax, span, false));
        // Without parameters this one is for dispatch: it wins over a user's untyped constructor.
        if (fields_fix_vars(syntax))
            PUSH(syntax->constructors, default_constructor(syntax, span, true));
    }
    Constructing constructing = {syntax->name, syntax->field_names.count, syntax->vars.count};
    lowerer->constructing = heap_copy(&constructing, sizeof constructing);
    FOR_EACH(constructor, syntax->constructors)
        lower(lowerer, constructor);
    lowerer->constructing = NULL;
}

Instr *lower_struct(Lowerer *lowerer, Node *node) {
    require_top_level(lowerer, node, "a type's declaration");
    StructSyntax syntax = read_struct(lowerer, node);
    Span span = node->span;
    Shape shape = node->flags & NODE_MUTABLE ? SHAPE_MUTABLE : SHAPE_STRUCT;
    push_scope(lowerer, false);
    Node *vars = node_builtin(BUILTIN_tuple, span, NULL, 0);
    FOR_EACH(var, syntax.vars)
        PUSH(vars->args, lowered(span, declare_type_var(lowerer, var)));
    Instr *family = lower(
        lowerer,
        node_builtin(BUILTIN_declare_type, span,
                     NODES(node_literal(span, (Value)lowerer->module),
                           node_literal(span, (Value)syntax.name->name),
                           node_literal(span, box_int(child(node, 1) ? shape : SHAPE_ABSTRACT)), vars)));
    store_variable(lowerer, declare_variable(lowerer, syntax.name), syntax.name, family);

    Node *names = node_builtin(BUILTIN_tuple, span, NULL, 0);
    FOR_EACH(name, syntax.field_names)
        PUSH(names->args, node_literal(span, (Value)name->name));
    Node *field_types = node_builtin(BUILTIN_tuple, span, syntax.field_types.items, syntax.field_types.count);
    Node *may_lack = node_literal(span, box_bool(leaves_fields_unset(node, syntax.field_names.count)));
    lower(lowerer, node_builtin(BUILTIN_define_type, span,
                                NODES(lowered(span, family), syntax.super, names, field_types, may_lack,
                                      node_builtin(BUILTIN_tuple, span, syntax.constant_fields.items,
                                                   syntax.constant_fields.count))));
    pop_scope(lowerer);
    if (child(node, 1))
        lower_constructors(lowerer, &syntax, span);
    return instr_constant(value_nothing);
}
