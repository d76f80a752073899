// Array literals, generators and broadcasts, rewritten as calls of the library.
#include "src/syntax/lowering.h"

static Node *call_with(Node *call, NodeList args) {
    FOR_EACH(arg, args)
        PUSH(call->args, arg);
    return call;
}

static Node *desugar_rows(const Node *rows, Node *element_type) {
    Span span = rows->span;
    NodeList elements = {0};
    Node *widths = node_builtin(BUILTIN_tuple, span, NULL, 0);
    FOR_EACH(row, rows->args) {
        PUSH(widths->args, node_literal(span, box_int((int64_t)row->args.count)));
        FOR_EACH(element, row->args)
            PUSH(elements, element);
    }
    const char *name = "hvcat";
    if (elements.count == rows->args.count)
        name = "vcat";
    else if (rows->args.count == 1)
        name = "hcat";
    Node *call = element_type ? BASE_CALL(span, formatted("typed_%s", name), element_type)
                              : NODE(NODE_CALL, span, node_base(span, name));
    if (!strcmp(name, "hvcat"))
        PUSH(call->args, widths);
    return call_with(call, elements);
}

Node *desugar_array(Node *node) {
    Node *element_type = node->kind == NODE_TYPED_ARRAY ? child(node, 0) : NULL;
    const Node *literal = element_type ? child(node, 1) : node;
    if (literal->kind == NODE_ROWS)
        return desugar_rows(literal, element_type);
    if (element_type)
        return BASE_CALL(node->span, "collect", element_type,
                         literal->kind == NODE_COMPREHENSION ? child(literal, 0) : child(node, 1));
    return call_with(
        NODE(NODE_CALL, node->span, node_base(node->span, literal->kind == NODE_VECTOR ? "vect" : "collect")),
        literal->args);
}

static Node *function_of(Node *pattern, Node *body) {
    if (pattern->kind == NODE_NAME && body->kind == NODE_NAME && pattern->name == body->name)
        return node_base(body->span, "identity");
    Node *lambda = NODE(NODE_LAMBDA, body->span, NODE(NODE_CALL, pattern->span, NULL, pattern), body);
    lambda->method_flags = METHOD_IMPLICIT;
    return lambda;
}

Node *desugar_generator(Node *generator) {
    Span span = generator->span;
    Node *pattern = node_new(NODE_TUPLE, span, NULL, 0);
    Node *source = NODE(NODE_CALL, span, node_base(span, "product"));
    FOR_EACH(iteration, child(generator, 1)->args) {
        PUSH(pattern->args, child(iteration, 0));
        PUSH(source->args, child(iteration, 1));
    }
    if (pattern->args.count == 1) {
        pattern = child(pattern, 0);
        source = child(source, 1);
    }
    if (child(generator, 2))
        source = BASE_CALL(span, "Filter", function_of(pattern, child(generator, 2)), source);
    Node *mapped = BASE_CALL(span, "Generator", function_of(pattern, child(generator, 0)), source);
    return generator->flags & NODE_FLATTENS ? BASE_CALL(span, "Flatten", mapped) : mapped;
}

bool is_broadcast(const Node *node) {
    return node->flags & NODE_DOTTED && (node->kind == NODE_CALL || node->kind == NODE_COMPARISON ||
                                         node->kind == NODE_AND || node->kind == NODE_OR);
}

static Node *undotted(Node *callee) {
    return callee->kind == NODE_NAME ? node_named(NODE_NAME, callee->span, callee->name) : callee;
}

static Node *desugar_dotted_chain(Lowerer *lowerer, const Node *chain) {
    Node *all = NULL;
    Node *left = lower_once(lowerer, desugar_broadcast(lowerer, child(chain, 0)));
    for (size_t at = 1; at < chain->args.count; at += 2) {
        Node *right = lower_once(lowerer, desugar_broadcast(lowerer, child(chain, at + 1)));
        Node *test = BASE_CALL(chain->span, "broadcasted", undotted(child(chain, at)), left, right);
        all = all ? BASE_CALL(chain->span, "broadcasted", node_base(chain->span, "&"), all, test) : test;
        left = right;
    }
    return all;
}

static Node *desugar_dotted_call(Lowerer *lowerer, const Node *call) {
    Span span = call->span;
    Node *callee = undotted(child(call, 0));
    Node *with_keywords = NODE(NODE_CALL, span, node_base(span, "keyword_broadcaster"), callee);
    NodeList positional = {0};
    NodeList args = children_from(call, 1);
    FOR_EACH(arg, args) {
        if (node_is_keyword_argument(arg))
            PUSH(with_keywords->args, arg);
        else
            PUSH(positional, desugar_broadcast(lowerer, arg));
    }
    const Node *exponent = node_is_name(callee, "^") && positional.count == 2 ? positional.items[1] : call;
    if (exponent->kind == NODE_LITERAL && exponent->value->type == types.int64)
        return BASE_CALL(span, "broadcasted", node_base(span, "literal_pow"), callee, positional.items[0],
                         value_type_instance(span, exponent->value));
    return call_with(BASE_CALL(span, "broadcasted", with_keywords->args.count > 2 ? with_keywords : callee),
                     positional);
}

Node *desugar_broadcast(Lowerer *lowerer, Node *node) {
    if (!is_broadcast(node))
        return node;
    if (node->kind == NODE_CALL)
        return desugar_dotted_call(lowerer, node);
    if (node->kind == NODE_COMPARISON)
        return desugar_dotted_chain(lowerer, node);
    Node *left = desugar_broadcast(lowerer, child(node, 0));
    Node *right = desugar_broadcast(lowerer, child(node, 1));
    return BASE_CALL(node->span, "broadcasted",
                     node_base(node->span, node->kind == NODE_AND ? "andand" : "oror"), left, right);
}
