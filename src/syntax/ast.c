#include "src/syntax/ast.h"

_Noreturn void fail_at(Failure *failure, DiagnosticKind kind, Span span, const char *format, ...) {
    Text message = {0};
    va_list arguments;
    va_start(arguments, format);
    text_vformat(&message, format, arguments);
    va_end(arguments);
    *failure->diagnostic = (Diagnostic){kind, span, text_string(&message)};
    _longjmp(failure->jump, 1);
}

Node *node_new(NodeKind kind, Span span, Node *const *args, size_t count) {
    Node *node = NEW(Node);
    *node = (Node){.kind = kind, .span = span};
    if (count)
        node->args = (NodeList){(Node **)heap_copy((const void *)args, count * sizeof(Node *)), count, count};
    return node;
}

Node *node_copy(const Node *node) {
    Node *copy = node_new(node->kind, node->span, node->args.items, node->args.count);
    NodeList args = copy->args;
    *copy = *node;
    copy->args = args;
    return copy;
}

Node *node_named(NodeKind kind, Span span, Symbol *name) {
    Node *node = node_new(kind, span, NULL, 0);
    node->name = name;
    return node;
}

Node *node_literal(Span span, Value value) {
    Node *node = node_new(NODE_LITERAL, span, NULL, 0);
    node->value = value;
    return node;
}

Node *node_base(Span span, const char *name) { return node_named(NODE_BASE, span, symbol_of(name)); }

Node *node_builtin(Builtin builtin, Span span, Node *const *args, size_t count) {
    Node *node = node_new(NODE_BUILTIN, span, args, count);
    node->builtin = builtin;
    return node;
}

NodeList children_from(const Node *node, size_t first) {
    size_t count = node->args.count - first;
    return count ? (NodeList){node->args.items + first, count, count} : (NodeList){0};
}

bool has_splat(NodeList args) {
    FOR_EACH(arg, args)
        if (arg->kind == NODE_SPLAT)
            return true;
    return false;
}

bool node_is_name(const Node *node, const char *name) {
    return node && node->kind == NODE_NAME && symbol_is(node->name, name);
}

bool node_calls(const Node *node, const char *name) {
    return node->kind == NODE_CALL && node_is_name(child(node, 0), name);
}

bool node_mentions(const Node *node, const Symbol *name) {
    for (size_t at = 0; node && at < node->args.count; at++)
        if (node_mentions(child(node, at), name))
            return true;
    return node && node->kind == NODE_NAME && node->name == name;
}

bool node_is_keyword_argument(const Node *node) {
    return node->kind == NODE_KEYWORD || node->flags & NODE_AFTER_SEMICOLON;
}

Node *signature_call(Node *signature) {
    while (signature->kind == NODE_WHERE)
        signature = child(signature, 0);
    if (signature->kind == NODE_TYPED && child(signature, 0))
        signature = child(signature, 0);
    return signature->kind == NODE_CALL && !(signature->flags & NODE_DOTTED) ? signature : NULL;
}

Node *declared_name(Node *declaration) {
    if (node_calls(declaration, "<:") || node_calls(declaration, ">:"))
        declaration = child(declaration, 1);
    else if (declaration->kind == NODE_COMPARISON)
        declaration = child(declaration, 2);
    if (declaration->kind == NODE_CURLY)
        declaration = child(declaration, 0);
    return declaration->kind == NODE_NAME ? declaration : NULL;
}

TypeVarSyntax read_type_var(Node *declaration) {
    if (declaration->kind == NODE_BOUND) {
        bool is_upper = symbol_is(declaration->name, "<:");
        return (TypeVarSyntax){symbol_of("S"), is_upper ? NULL : child(declaration, 0),
                               is_upper ? child(declaration, 0) : NULL};
    }
    Symbol *name = declared_name(declaration) ? declared_name(declaration)->name : NULL;
    if (declaration->kind == NODE_COMPARISON)
        return (TypeVarSyntax){name, child(declaration, 0), child(declaration, 4)};
    return (TypeVarSyntax){name, node_calls(declaration, ">:") ? child(declaration, 2) : NULL,
                           node_calls(declaration, "<:") ? child(declaration, 2) : NULL};
}

Symbol *temporary_name(const char *hint) {
    // Never interned, so it is distinct without a number that would show in listings.
    Symbol *name = (Symbol *)string_of(formatted("#%s", hint));
    name->header.type = types.symbol;
    return name;
}
