// What stands between brackets: arguments, tuples, arrays and generators.
#include "src/syntax/parsing.h"

// `for` has not been taken yet. In `x for a in A for b in B`, the first loop is the outer one.
static Node *parse_generator(Parser *parser, Node *body) {
    descend(parser);
    Context inner = parser->context;
    inner.skips_newlines = true;
    inner.spaces_separate = false;
    Context outer = enter_context(parser, inner);
    take(parser);
    Node *iterations = parse_iterations(parser);
    Node *condition = accept_word(parser, "if") ? parse_binary(parser, PRECEDENCE_PAIR) : NULL;
    Node *generator = NODE(NODE_GENERATOR, body->span, body, iterations, condition);
    if (at_word(parser, "for")) {
        generator->args.items[0] = parse_generator(parser, body);
        generator->flags = NODE_FLATTENS;
    }
    parser->context = outer;
    parser->depth--;
    return spanning(parser, body->span, generator);
}

static Node *parse_element(Parser *parser) {
    Node *element = parse_assignment(parser, false);
    return at_word(parser, "for") ? parse_generator(parser, element) : element;
}

static void make_keywords(NodeList items) {
    FOR_EACH(item, items)
        if (item && item->kind == NODE_ASSIGN && !(item->flags & (NODE_DOTTED | NODE_PARENTHESIZED)))
            item->kind = NODE_KEYWORD;
}

typedef struct {
    bool has_comma, has_semicolon;
} Separators;

static Separators parse_list(Parser *parser, int closing, NodeList *into) {
    Span opening = take(parser).span;
    Context outer = enter_context(
        parser, (Context){.skips_newlines = true, .in_brackets = true, .in_index = parser->context.in_index});
    Separators seen = {0};
    for (;;) {
        while (accept(parser, ';'))
            seen.has_semicolon = true;
        if (peek(parser)->kind == closing || peek(parser)->kind == TOKEN_END)
            break;
        PUSH(*into, parse_element(parser));
        LAST(*into)->flags |= seen.has_semicolon ? NODE_AFTER_SEMICOLON : 0;
        if (accept(parser, ','))
            seen.has_comma = true;
        else if (peek(parser)->kind != ';')
            break;
    }
    expect_closing(parser, closing, opening);
    parser->context = outer;
    return seen;
}

void parse_arguments(Parser *parser, int closing, NodeList *into) {
    parse_list(parser, closing, into);
    make_keywords(*into);
}

Node *parse_parenthesized(Parser *parser) {
    Node *node = node_new(NODE_TUPLE, peek(parser)->span, NULL, 0);
    Separators seen = parse_list(parser, ')', &node->args);
    spanning(parser, node->span, node);
    if (seen.has_semicolon && !node->args.count)
        return node_builtin(BUILTIN_named_tuple, node->span, NODES(node, node));
    if (seen.has_comma || !node->args.count || child(node, 0)->flags & NODE_AFTER_SEMICOLON) {
        make_keywords(node->args);
        return node;
    }
    if (seen.has_semicolon)
        node->kind = NODE_BLOCK;
    else
        node = child(node, 0);
    node->flags |= NODE_PARENTHESIZED;
    return node;
}

Node *lambda_signature(Node *params) {
    if (params->kind == NODE_WHERE) {
        params->args.items[0] = lambda_signature(child(params, 0));
        return params;
    }
    Node *call = NODE(NODE_CALL, params->span, NULL);
    if (params->kind == NODE_TUPLE || params->kind == NODE_BLOCK) {
        FOR_EACH(param, params->args)
            PUSH(call->args, param);
    } else {
        params->flags &= ~(unsigned)NODE_PARENTHESIZED;
        PUSH(call->args, params);
    }
    make_keywords(call->args);
    return call;
}

// The number of semicolons in a row, for which a line break counts as one.
static size_t accept_row_break(Parser *parser) {
    size_t count = 0;
    while (accept(parser, ';'))
        count++;
    bool ends_line = peek(parser)->kind == TOKEN_NEWLINE;
    skip_newlines(parser);
    return count ? count : ends_line;
}

// Wraps the finished `part` in joins along each dimension up to `dimension`, and adds it to the last.
static Node *close_parts(NodeList *open, Node *part, size_t dimension, bool is_last) {
    for (size_t level = 2; level <= dimension; level++) {
        if (open->count < level - 1) {
            Node *dims = NODE(NODE_KEYWORD, part->span, node_base(part->span, "dims"),
                              node_literal(part->span, box_int((int64_t)level)));
            PUSH(*open, BASE_CALL(part->span, "cat", dims));
        }
        Node **join = &open->items[level - 2];
        PUSH((*join)->args, part);
        part = *join;
        if (level < dimension || is_last)
            *join = node_new(NODE_CALL, part->span, part->args.items, 2);
    }
    return part;
}

// `a b; c d`, and `;;` and more for the higher dimensions, which become calls of `cat`.
static Node *parse_rows(Parser *parser, Node *first, size_t separator) {
    Node *rows = NODE(NODE_ROWS, first->span, NODE(NODE_TUPLE, first->span, first));
    NodeList open = {0};
    for (;; separator = 0) {
        if (!separator)
            separator = accept_row_break(parser);
        if (at_expression_end(parser))
            return close_parts(&open, rows, separator > open.count ? separator : open.count + 1, true);
        if (separator > 1) {
            close_parts(&open, rows, separator, false);
            rows = node_new(NODE_ROWS, first->span, NULL, 0);
        }
        Node *element = parse_assignment(parser, false);
        if (separator)
            PUSH(rows->args, NODE(NODE_TUPLE, element->span, element));
        else
            PUSH(LAST(rows->args)->args, element);
    }
}

static Node *parse_array_inside(Parser *parser, Span opening) {
    skip_newlines(parser);
    accept(parser, ';');
    if (at_expression_end(parser))
        return node_new(NODE_VECTOR, opening, NULL, 0);
    Node *first = parse_assignment(parser, false);
    bool ended_line = peek(parser)->kind == TOKEN_NEWLINE;
    skip_newlines(parser);
    if (at_word(parser, "for"))
        return NODE(NODE_COMPREHENSION, opening, parse_generator(parser, first));
    if (peek(parser)->kind != ',' && peek(parser)->kind != ']')
        return parse_rows(parser, first, ended_line);
    Node *vector = NODE(NODE_VECTOR, opening, first);
    parser->context.spaces_separate = false;
    parser->context.skips_newlines = true;
    while (accept(parser, ',') && !at_expression_end(parser))
        PUSH(vector->args, parse_assignment(parser, false));
    return vector;
}

Node *parse_array(Parser *parser, bool is_index) {
    Span opening = take(parser).span;
    Context outer = enter_context(parser, (Context){.spaces_separate = true,
                                                    .in_brackets = true,
                                                    .in_index = is_index || parser->context.in_index});
    Node *array = parse_array_inside(parser, opening);
    expect_closing(parser, ']', opening);
    parser->context = outer;
    return spanning(parser, opening, array);
}
