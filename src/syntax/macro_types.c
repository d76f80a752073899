// Macros that declare types: `@enum` and `@kwdef`.
#include "src/syntax/macros.h"

typedef struct {
    Node *type, *base;
    Node *names, *values; // tuples
} EnumSyntax;

// A member without a value follows the one before it.
static void read_members(EnumSyntax *syntax, NodeList members, Failure *failure) {
    Node *counted_from = node_literal(syntax->type->span, box_int(0));
    int64_t distance = 0;
    Table seen = {0};
    FOR_EACH(member, members) {
        bool has_value = member->kind == NODE_ASSIGN || member->kind == NODE_KEYWORD;
        const Node *name = has_value ? child(member, 0) : member;
        if (name->kind != NODE_NAME || map_get(&seen, name->name))
            fail_at(failure, DIAGNOSTIC_SYNTAX, member->span,
                    "a member of an @enum is a new `name` or `name = value`");
        map_put(&seen, name->name, member);
        if (has_value) {
            counted_from = child(member, 1);
            distance = 0;
        }
        Node *offset = node_literal(member->span, box_int(distance++));
        PUSH(syntax->names->args, node_literal(name->span, (Value)name->name));
        PUSH(syntax->values->args,
             from_template(member->span, "ARG1(ARG2 + ARG3)", NODES(syntax->base, counted_from, offset)));
    }
}

Node *expand_enum(Node *macro, Failure *failure) {
    Span span = macro->span;
    Node *head = child(macro, 0);
    bool has_base = head->kind == NODE_TYPED && child(head, 0);
    EnumSyntax syntax = {has_base ? child(head, 0) : head,
                         has_base ? child(head, 1) : node_base(span, "Int32"),
                         node_new(NODE_TUPLE, span, NULL, 0), node_new(NODE_TUPLE, span, NULL, 0)};
    bool has_block = macro->args.count == 2 && child(macro, 1)->kind == NODE_BLOCK;
    NodeList members = has_block ? child(macro, 1)->args : children_from(macro, 1);
    if (syntax.type->kind != NODE_NAME || !members.count)
        fail_at(failure, DIAGNOSTIC_SYNTAX, span, "@enum needs a type's name and then its members");
    read_members(&syntax, members, failure);
    Node *declaration = NODE(NODE_CALL, span, node_named(NODE_NAME, span, symbol_of("<:")), syntax.type,
                             from_template(span, "Enum{ARG1}", &syntax.base, 1));
    Node *block = from_template(span,
                                "begin\n"
                                "  struct ARG6\n"
                                "    _value::ARG2\n"
                                "    ARG1(_number::Integer) = ARG5(checked_enum_value(ARG1, _number))\n"
                                "  end\n"
                                "  enum_names(::Type{ARG1}) = ARG3\n"
                                "  enum_values(::Type{ARG1}) = ARG4\n"
                                "  check_enum(ARG1)\n"
                                "end",
                                NODES(syntax.type, syntax.base, syntax.names, syntax.values,
                                      node_named(NODE_NAME, span, symbol_of("new")), declaration));
    for (size_t at = 0; at < members.count; at++) {
        Node *name = node_named(NODE_NAME, members.items[at]->span, (Symbol *)child(syntax.names, at)->value);
        PUSH(block->args, from_template(name->span, "const ARG1 = ARG2(ARG3)",
                                        NODES(name, syntax.type, child(syntax.values, at))));
    }
    PUSH(block->args, node_literal(span, value_nothing));
    return block;
}

// `callee(; x = 1, y) where vars = callee(x, y)`
static Node *keyword_constructor(Node *callee, NodeList keywords, NodeList vars) {
    Node *signature = NODE(NODE_CALL, callee->span, callee);
    Node *body = NODE(NODE_CALL, callee->span, callee);
    FOR_EACH(keyword, keywords) {
        Node *parameter = node_copy(keyword);
        parameter->flags |= NODE_AFTER_SEMICOLON;
        PUSH(signature->args, parameter);
        PUSH(body->args, keyword->kind == NODE_KEYWORD ? child(keyword, 0) : keyword);
    }
    if (vars.count)
        signature = NODE(NODE_WHERE, callee->span, signature);
    FOR_EACH(var, vars)
        PUSH(signature->args, var);
    Node *definition = NODE(NODE_FUNCTION, callee->span, signature, body);
    definition->method_flags = METHOD_IMPLICIT | METHOD_INLINE;
    return definition;
}

// Takes the default values out of a struct's body, and returns a keyword parameter for each field.
static NodeList take_defaults(Node *body) {
    NodeList keywords = {0};
    for (size_t at = 0; at < body->args.count; at++) {
        Node *member = child(body, at);
        bool has_default = member->kind == NODE_ASSIGN;
        Node *field = body->args.items[at] = has_default ? child(member, 0) : member;
        Node *name = field->kind == NODE_TYPED ? child(field, 0) : field;
        if (name && name->kind == NODE_NAME)
            PUSH(keywords, has_default ? NODE(NODE_KEYWORD, member->span, name, child(member, 1)) : name);
    }
    return keywords;
}

Node *expand_kwdef(Node *macro, Failure *failure) {
    Node *type = node_copy(child(macro, 0));
    if (type->kind != NODE_STRUCT || !child(type, 1) || !declared_name(child(type, 0)))
        fail_at(failure, DIAGNOSTIC_SYNTAX, macro->span, "@kwdef needs a struct");
    type->args.items[1] = node_copy(child(type, 1));
    NodeList keywords = take_defaults(child(type, 1));
    Node *head = node_calls(child(type, 0), "<:") ? child(child(type, 0), 1) : child(type, 0);
    Node *name = declared_name(head);
    Node *block = NODE(NODE_BLOCK, macro->span, type);
    if (keywords.count)
        PUSH(block->args, keyword_constructor(name, keywords, (NodeList){0}));
    if (keywords.count && head->kind == NODE_CURLY) {
        NodeList vars = children_from(head, 1);
        Node *applied = NODE(NODE_CURLY, head->span, name);
        FOR_EACH(var, vars)
            PUSH(applied->args, declared_name(var) ? declared_name(var) : var);
        PUSH(block->args, keyword_constructor(applied, keywords, vars));
    }
    PUSH(block->args, node_literal(macro->span, value_nothing));
    return block;
}
