// Expressions with operators, by precedence climbing.
#include "src/syntax/parsing.h"

static Node *operator_name(Token token) {
    Node *name = node_named(NODE_NAME, token.span, token.name);
    name->flags = token.dotted ? NODE_DOTTED : 0;
    return name;
}

static Node *operator_call(Parser *parser, Span start, Token token, Node *const *operands, size_t count) {
    Node *call = NODE(NODE_CALL, start, node_named(NODE_NAME, token.span, token.name));
    call->flags = token.dotted ? NODE_DOTTED : 0;
    for (size_t at = 0; at < count; at++)
        PUSH(call->args, operands[at]);
    return spanning(parser, start, call);
}

// The precedence of the next token as an infix operator, if it is one here.
static Precedence infix_precedence(Parser *parser) {
    const Token *token = peek(parser);
    if (!token->operator)
        return PRECEDENCE_NONE;
    if (token->updating)
        return PRECEDENCE_ASSIGN;
    bool is_colon = at_word(parser, ":");
    if (is_colon && parser->context.in_ternary && token->space_before)
        return PRECEDENCE_NONE;
    bool starts_next = (token->operator->is_prefix || is_colon) && token->space_before && !token->space_after;
    return starts_next && parser->context.spaces_separate ? PRECEDENCE_NONE : token->operator->precedence;
}

static Node *parse_operand(Parser *parser, Precedence weakest) {
    skip_newlines(parser);
    return parse_binary(parser, weakest);
}

static bool is_number(const Node *node) {
    return node->kind == NODE_LITERAL && is_subtype(node->value->type, types.number) &&
           node->value->type != types.boolean;
}

static Node *parse_typed(Parser *parser, Node *value) {
    while (at_word(parser, "::")) {
        Span start = take(parser).span;
        Node *type = parse_postfix(parser);
        value = spanning(parser, value ? value->span : start, NODE(NODE_TYPED, start, value, type));
    }
    return value;
}

// postfix [:: type] [-> body | ^ exponent]
static Node *parse_power(Parser *parser) {
    Span start = peek(parser)->span;
    Node *base = parse_typed(parser, at_word(parser, "::") ? NULL : parse_postfix(parser));
    if (accept_word(parser, "->")) {
        skip_newlines(parser);
        Node *body = parse_assignment(parser, false);
        return spanning(parser, start, NODE(NODE_LAMBDA, start, lambda_signature(base), body));
    }
    if (infix_precedence(parser) != PRECEDENCE_POWER)
        return base;
    Token token = take(parser);
    skip_newlines(parser);
    Node *exponent = parse_unary(parser);
    return operator_call(parser, start, token, NODES(base, exponent));
}

// `2x`, `2(x + 1)`, `(x - 1)x` and `x'y`
static Node *parse_juxtaposed(Parser *parser, Span start, Node *left) {
    const Token *next = peek(parser);
    bool starts_factor = (next->kind == TOKEN_NAME && !next->operator) ||
                         (next->kind == '(' && is_number(left)) || (next->kind == '[' && is_number(left)) ||
                         at_word(parser, "√") || (parser->context.in_index && at_word(parser, "end"));
    if (next->space_before || !starts_factor || at_word(parser, "where"))
        return left;
    Node *times = node_named(NODE_NAME, next->span, symbol_of("*"));
    Node *right = parse_unary(parser);
    return spanning(parser, start, NODE(NODE_CALL, start, times, left, right));
}

// In `-2x` and `2^-1` the sign is part of the literal. In `-2^2` it is not.
static Node *signed_literal(Parser *parser, Token sign) {
    const Token *next = peek(parser);
    Type *type = next->kind == TOKEN_LITERAL ? next->value->type : types.any;
    bool is_decimal = type == types.int64 || type->name->shape == SHAPE_FLOAT;
    if (!symbol_is(sign.name, "-") || sign.dotted || sign.space_after || !is_decimal)
        return NULL;
    const char *after = lexer_text(&parser->lexer);
    after += strspn(after, " ");
    if (after[0] == '^' || (after[0] == '.' && after[1] == '^'))
        return NULL;
    Value magnitude = take(parser).value;
    Value value = type == types.int64 ? box_int((int64_t)-value_bits(magnitude))
                                      : box_float(type, -value_float(magnitude));
    return spanning(parser, sign.span, node_literal(sign.span, value));
}

static bool at_prefix_operator(Parser *parser) {
    const Token *token = peek(parser);
    if (token->kind != TOKEN_OPERATOR || token->updating)
        return false;
    const char *after = lexer_text(&parser->lexer);
    bool is_bound = (at_word(parser, "<:") || at_word(parser, ">:")) && *after != '(';
    after += strspn(after, " \t\r");
    bool stands_alone = !*after || strchr("\n,;)]}=#", *after);
    return (token->operator->is_prefix || is_bound) && !stands_alone;
}

// An operator before `(a, b)` is called like any function.
static Node *parse_prefixed(Parser *parser, Token token) {
    Node *literal = signed_literal(parser, token);
    if (literal)
        return parse_juxtaposed(parser, token.span, literal);
    bool touches_bracket = peek(parser)->kind == '(' && !token.space_after;
    Parser before = *parser;
    if (touches_bracket) {
        Node *inside = parse_parenthesized(parser);
        if (inside->kind == NODE_TUPLE && !(inside->flags & NODE_PARENTHESIZED))
            return parse_typed(
                parser, operator_call(parser, token.span, token, inside->args.items, inside->args.count));
        const Token *next = peek(parser);
        bool continues = (!next->space_before && !at_expression_end(parser) &&
                          (!next->operator || at_word(parser, "."))) ||
                         infix_precedence(parser) == PRECEDENCE_POWER;
        if (!continues)
            return parse_typed(parser, operator_call(parser, token.span, token, &inside, 1));
        *parser = before;
    }
    bool is_root = token.name->bytes[0] & 0x80; // `√4x` is `(√4)x`
    Node *operand = is_root && !at_prefix_operator(parser) ? parse_power(parser) : parse_unary(parser);
    return parse_juxtaposed(parser, token.span, operator_call(parser, token.span, token, &operand, 1));
}

Node *parse_unary(Parser *parser) {
    descend(parser);
    Span start = peek(parser)->span;
    Node *node = NULL;
    if (!at_prefix_operator(parser)) {
        node = parse_juxtaposed(parser, start, parse_power(parser));
    } else if (peek(parser)->operator->is_prefix) {
        node = parse_prefixed(parser, take(parser));
    } else {
        node = node_named(NODE_BOUND, start, take(parser).name);
        PUSH(node->args, parse_binary(parser, PRECEDENCE_UNARY));
        spanning(parser, start, node);
    }
    parser->depth--;
    return node;
}

static Node *parse_where(Parser *parser) {
    size_t depth = parser->depth;
    Node *node = parse_unary(parser);
    while (!parser->context.in_where && accept_word(parser, "where")) {
        descend(parser);
        node = NODE(NODE_WHERE, node->span, node);
        if (peek(parser)->kind == '{') {
            parse_arguments(parser, '}', &node->args);
        } else {
            parser->context.in_where = true;
            PUSH(node->args, parse_binary(parser, PRECEDENCE_COMPARISON));
            parser->context.in_where = false;
        }
        spanning(parser, node->span, node);
    }
    parser->depth = depth;
    return node;
}

static Node *parse_ternary(Parser *parser, Span start, Node *condition) {
    bool outer = parser->context.in_ternary;
    parser->context.in_ternary = true;
    skip_newlines(parser);
    Node *if_true = parse_assignment(parser, false);
    parser->context.in_ternary = outer;
    if (!accept_word(parser, ":"))
        expected(parser, "` : ` and the other branch of `?`");
    skip_newlines(parser);
    Node *if_false = parse_assignment(parser, false);
    Node *node = spanning(parser, start, NODE(NODE_IF, start, condition, if_true, if_false));
    node->flags = NODE_TERNARY;
    return node;
}

static Node *parse_comparison(Parser *parser, Span start, Node *left, Token first) {
    Node *right = parse_operand(parser, PRECEDENCE_PIPE);
    if (infix_precedence(parser) != PRECEDENCE_COMPARISON)
        return operator_call(parser, start, first, NODES(left, right));
    Node *chain = NODE(NODE_COMPARISON, start, left, operator_name(first), right);
    chain->flags = first.dotted ? NODE_DOTTED : 0;
    while (infix_precedence(parser) == PRECEDENCE_COMPARISON) {
        chain->flags |= peek(parser)->dotted ? NODE_DOTTED : 0;
        PUSH(chain->args, operator_name(take(parser)));
        PUSH(chain->args, parse_operand(parser, PRECEDENCE_PIPE));
    }
    return spanning(parser, start, chain);
}

static Node *parse_infix(Parser *parser, Span start, Node *left, Precedence precedence) {
    Token token = take(parser);
    if (precedence == PRECEDENCE_TERNARY)
        return parse_ternary(parser, start, left);
    if (precedence == PRECEDENCE_COMPARISON)
        return parse_comparison(parser, start, left, token);
    bool groups_right = precedence < PRECEDENCE_COMPARISON;
    Node *right = parse_operand(parser, precedence + !groups_right);
    if (precedence == PRECEDENCE_AND || precedence == PRECEDENCE_OR) {
        Node *node = NODE(precedence == PRECEDENCE_AND ? NODE_AND : NODE_OR, start, left, right);
        node->flags = token.dotted ? NODE_DOTTED : 0;
        return spanning(parser, start, node);
    }
    Node *call = operator_call(parser, start, token, NODES(left, right));
    bool is_range = symbol_is(token.name, ":");
    bool chains = !token.dotted && (symbol_is(token.name, "+") || symbol_is(token.name, "*"));
    while ((chains || (is_range && call->args.count == 3)) && infix_precedence(parser) == precedence &&
           accept_word(parser, token.name->bytes)) {
        PUSH(call->args, parse_operand(parser, precedence + 1));
        call->flags |= chains ? NODE_CHAINED : 0;
    }
    return spanning(parser, start, call);
}

Node *parse_binary(Parser *parser, Precedence weakest) {
    size_t depth = parser->depth;
    Span start = peek(parser)->span;
    Node *node = parse_where(parser);
    for (;;) {
        Precedence precedence = infix_precedence(parser);
        if (weakest <= PRECEDENCE_RANGE && accept_word(parser, "..."))
            node = spanning(parser, start, NODE(NODE_SPLAT, start, node));
        else if (precedence >= weakest && precedence > PRECEDENCE_ASSIGN)
            node = (descend(parser), parse_infix(parser, start, node, precedence));
        else
            break;
    }
    parser->depth = depth;
    return node;
}

static Node *parse_bare_tuple(Parser *parser, Span start, Node *first) {
    Node *tuple = NODE(NODE_TUPLE, start, first);
    while (accept(parser, ',') && !at_word(parser, "=")) {
        skip_newlines(parser);
        PUSH(tuple->args, parse_binary(parser, PRECEDENCE_PAIR));
    }
    return spanning(parser, start, tuple);
}

Node *parse_assignment(Parser *parser, bool allows_commas) {
    Span start = peek(parser)->span;
    Node *target = parse_binary(parser, PRECEDENCE_PAIR);
    if (allows_commas && peek(parser)->kind == ',')
        target = parse_bare_tuple(parser, start, target);
    if (infix_precedence(parser) != PRECEDENCE_ASSIGN)
        return target;
    Token token = take(parser);
    descend(parser);
    skip_newlines(parser);
    Node *value = parse_assignment(parser, allows_commas);
    parser->depth--;
    Node *node = NODE(token.updating ? NODE_UPDATE : NODE_ASSIGN, start, target, value);
    node->name = token.name;
    node->flags = token.dotted ? NODE_DOTTED : 0;
    if (!token.updating && !token.dotted && signature_call(target))
        node->kind = NODE_FUNCTION;
    return spanning(parser, start, node);
}
