// Forms that start with a keyword. Each reader starts after it, and most stop before the `end`.
#include "src/syntax/parsing.h"

Node *parse_documented(Parser *parser) {
    Node *statement = parse_assignment(parser, true);
    bool is_string = statement->kind == NODE_STRING ||
                     (statement->kind == NODE_LITERAL && statement->value->type == types.string);
    if (!is_string || (peek(parser)->kind != TOKEN_NEWLINE && at_expression_end(parser)))
        return statement;
    // A string just before a definition documents it, and is never evaluated.
    Parser before = *parser;
    accept(parser, TOKEN_NEWLINE);
    if (!at_expression_end(parser)) {
        Node *next = parse_assignment(parser, true);
        if (next->kind == NODE_FUNCTION || next->kind == NODE_STRUCT || next->kind == NODE_CONST ||
            next->kind == NODE_MODULE)
            return next;
    }
    *parser = before;
    return statement;
}

static Node *parse_block(Parser *parser) {
    Node *block = node_new(NODE_BLOCK, peek(parser)->span, NULL, 0);
    for (;;) {
        while (accept(parser, TOKEN_NEWLINE) || accept(parser, ';')) {
        }
        if (at_expression_end(parser))
            return block;
        PUSH(block->args, parse_assignment(parser, true));
        if (!at_expression_end(parser))
            expected(parser, "the end of the statement");
    }
}

static void expect_end(Parser *parser, Span opening) {
    if (peek(parser)->kind == TOKEN_END)
        fail_at(&parser->lexer.failure, DIAGNOSTIC_INCOMPLETE, opening, "this `%s` has no `end`",
                span_text(opening));
    if (!accept_word(parser, "end"))
        expected(parser,
                 formatted("the `end` of the `%s` of line %zu", span_text(opening), span_line(opening)));
}

Node *parse_iterations(Parser *parser) {
    Node *iterations = node_new(NODE_BLOCK, peek(parser)->span, NULL, 0);
    do {
        skip_newlines(parser);
        Node *variable = parse_binary(parser, PRECEDENCE_PIPE);
        if (node_is_name(variable, "outer") && peek(parser)->kind == TOKEN_NAME && !at_word(parser, "in")) {
            variable = parse_binary(parser, PRECEDENCE_PIPE);
            variable->flags |= NODE_OUTER;
        }
        if (!accept_word(parser, "in") && !accept_word(parser, "=") && !accept_word(parser, "∈"))
            expected(parser, "`in` or `=` after the loop's variable");
        Node *collection = parse_binary(parser, PRECEDENCE_PAIR);
        PUSH(iterations->args,
             spanning(parser, variable->span, NODE(NODE_ASSIGN, variable->span, variable, collection)));
    } while (accept(parser, ','));
    return iterations;
}

// The items before the first line break, as in `let a = 1, b` and `do x, y`.
static Node *parse_header_list(Parser *parser, NodeKind kind) {
    Node *list = node_new(kind, peek(parser)->span, NULL, 0);
    while (!at_expression_end(parser)) {
        PUSH(list->args, parse_assignment(parser, false));
        if (!accept(parser, ','))
            break;
        skip_newlines(parser);
    }
    return list;
}

Node *parse_do_block(Parser *parser) {
    Span opening = take(parser).span;
    Context outer = enter_context(parser, (Context){0});
    Node *signature = lambda_signature(parse_header_list(parser, NODE_TUPLE));
    Node *body = parse_block(parser);
    expect_end(parser, opening);
    parser->context = outer;
    return spanning(parser, opening, NODE(NODE_LAMBDA, opening, signature, body));
}

static Node *parse_condition(Parser *parser) {
    Node *condition = parse_assignment(parser, false);
    if ((condition->kind == NODE_ASSIGN || condition->kind == NODE_FUNCTION) &&
        !(condition->flags & NODE_PARENTHESIZED))
        fail_at(&parser->lexer.failure, DIAGNOSTIC_SYNTAX, condition->span,
                "`=` assigns; a condition compares with `==`");
    return condition;
}

static Node *parse_if(Parser *parser, Span start) {
    descend(parser);
    Node *condition = parse_condition(parser);
    Node *body = parse_block(parser);
    Node *otherwise = NULL;
    if (at_word(parser, "elseif")) {
        otherwise = parse_if(parser, take(parser).span);
    } else if (accept_word(parser, "else")) {
        if (at_word(parser, "if"))
            fail_at(&parser->lexer.failure, DIAGNOSTIC_SYNTAX, peek(parser)->span,
                    "write `elseif` in place of `else if`");
        otherwise = parse_block(parser);
    }
    parser->depth--;
    return NODE(NODE_IF, start, condition, body, otherwise);
}

static Node *parse_while(Parser *parser, Span start) {
    Node *condition = parse_condition(parser);
    return NODE(NODE_WHILE, start, condition, parse_block(parser));
}

static Node *parse_for(Parser *parser, Span start) {
    Node *iterations = parse_iterations(parser);
    return NODE(NODE_FOR, start, iterations, parse_block(parser));
}

static Node *parse_let(Parser *parser, Span start) {
    Node *bindings = parse_header_list(parser, NODE_BLOCK);
    return NODE(NODE_LET, start, bindings, parse_block(parser));
}

static Node *parse_begin(Parser *parser, Span start) { return spanning(parser, start, parse_block(parser)); }

static Node *parse_try(Parser *parser, Span start) {
    Node *node = NODE(NODE_TRY, start, parse_block(parser), NULL, NULL, NULL, NULL);
    if (accept_word(parser, "catch")) {
        if (peek(parser)->kind == TOKEN_NAME)
            node->args.items[1] = parse_atom(parser);
        node->args.items[2] = parse_block(parser);
        if (accept_word(parser, "else"))
            node->args.items[4] = parse_block(parser);
    }
    if (accept_word(parser, "finally"))
        node->args.items[3] = parse_block(parser);
    if (!child(node, 2) && !child(node, 3))
        expected(parser, "`catch` or `finally`");
    return node;
}

static Node *parse_function(Parser *parser, Span start) {
    Node *signature = parse_binary(parser, PRECEDENCE_UNARY);
    Node *params = signature;
    while (params->kind == NODE_WHERE)
        params = child(params, 0);
    bool is_anonymous = params->kind == NODE_TUPLE || params->flags & NODE_PARENTHESIZED;
    Node *body = parse_block(parser);
    if (is_anonymous)
        return NODE(NODE_LAMBDA, start, lambda_signature(signature), body);
    if (signature->kind == NODE_NAME && !body->args.count)
        return NODE(NODE_FUNCTION, start, signature, NULL);
    if (!signature_call(signature))
        fail_at(&parser->lexer.failure, DIAGNOSTIC_SYNTAX, signature->span,
                "expected a name and arguments after `function`");
    return NODE(NODE_FUNCTION, start, signature, body);
}

static Node *parse_struct(Parser *parser, Span start) {
    Node *signature = parse_binary(parser, PRECEDENCE_COMPARISON);
    return NODE(NODE_STRUCT, start, signature, parse_block(parser));
}

static Node *parse_mutable(Parser *parser, Span start) {
    take(parser);
    Node *node = parse_struct(parser, start);
    node->flags = NODE_MUTABLE;
    return node;
}

static Node *parse_abstract(Parser *parser, Span start) {
    take(parser);
    Node *node = parse_struct(parser, start);
    if (child(node, 1)->args.count)
        fail_at(&parser->lexer.failure, DIAGNOSTIC_SYNTAX, child(child(node, 1), 0)->span,
                "an abstract type has no fields");
    node->args.items[1] = NULL;
    return node;
}

static Node *parse_plain_name(Parser *parser) {
    const Token *token = peek(parser);
    Span span = token->span;
    if (accept(parser, '(')) {
        Node *inside = parse_plain_name(parser);
        expect_closing(parser, ')', span);
        return inside;
    }
    if (!token->name || token->kind == TOKEN_KEYWORD)
        expected(parser, "a name");
    NodeKind kind = token->kind == TOKEN_MACRO ? NODE_MACRO : NODE_NAME;
    return node_named(kind, span, take(parser).name);
}

static Node *parse_module(Parser *parser, Span start) {
    Symbol *name = parse_plain_name(parser)->name;
    Node *module = NODE(NODE_MODULE, start, parse_block(parser));
    module->name = name;
    return module;
}

static Node *parse_return(Parser *parser, Span start) {
    bool is_bare = at_expression_end(parser) ||
                   (parser->context.in_ternary && at_word(parser, ":") && peek(parser)->space_after);
    return NODE(NODE_RETURN, start, is_bare ? NULL : parse_assignment(parser, !parser->context.in_brackets));
}

static Node *parse_loop_exit(Parser *parser, Span start) {
    (void)parser;
    return node_new(start.source->text[start.start] == 'b' ? NODE_BREAK : NODE_CONTINUE, start, NULL, 0);
}

static Node *parse_const(Parser *parser, Span start) {
    return NODE(NODE_CONST, start, parse_assignment(parser, true));
}

static Node *parse_declaration(Parser *parser, Span start) {
    Node *declared = parse_assignment(parser, !parser->context.in_brackets);
    NodeKind kind = start.source->text[start.start] == 'g' ? NODE_GLOBAL : NODE_LOCAL;
    return declared->kind == NODE_TUPLE ? node_new(kind, start, declared->args.items, declared->args.count)
                                        : NODE(kind, start, declared);
}

static Node *parse_path(Parser *parser) {
    Node *path = node_new(NODE_BLOCK, peek(parser)->span, NULL, 0);
    while (at_word(parser, ".") || at_word(parser, "..") || at_word(parser, "..."))
        for (size_t dots = take(parser).name->length; dots; dots--)
            PUSH(path->args, NULL);
    for (;;) {
        PUSH(path->args, parse_plain_name(parser));
        if (peek(parser)->dotted) // `import Base.+`
            continue;
        if (!accept_word(parser, "."))
            break;
        accept_word(parser, ":");
    }
    path->name = accept_word(parser, "as") ? parse_plain_name(parser)->name : LAST(path->args)->name;
    return spanning(parser, path->span, path);
}

static Node *parse_using(Parser *parser, Span start) {
    Node *node = NODE(NODE_USING, start, parse_path(parser));
    node->flags = start.source->text[start.start] == 'i' ? NODE_IMPORT : 0;
    if (accept_word(parser, ":"))
        node->flags |= NODE_SELECTS;
    while ((node->flags & NODE_SELECTS && node->args.count == 1) || accept(parser, ',')) {
        skip_newlines(parser);
        PUSH(node->args, parse_path(parser));
    }
    return node;
}

static Node *parse_export(Parser *parser, Span start) {
    Node *node = node_new(NODE_EXPORT, start, NULL, 0);
    do {
        skip_newlines(parser);
        PUSH(node->args, parse_plain_name(parser));
    } while (accept(parser, ','));
    return node;
}

static const struct {
    const char *keyword;
    Node *(*parse)(Parser *parser, Span start);
    bool has_end;
    const char *unsupported;
} forms[] = {{"if", parse_if, true, NULL},
             {"for", parse_for, true, NULL},
             {"function", parse_function, true, NULL},
             {"return", parse_return, false, NULL},
             {"while", parse_while, true, NULL},
             {"let", parse_let, true, NULL},
             {"begin", parse_begin, true, NULL},
             {"try", parse_try, true, NULL},
             {"struct", parse_struct, true, NULL},
             {"mutable", parse_mutable, true, NULL},
             {"abstract", parse_abstract, true, NULL},
             {"module", parse_module, true, NULL},
             {"break", parse_loop_exit, false, NULL},
             {"continue", parse_loop_exit, false, NULL},
             {"const", parse_const, false, NULL},
             {"global", parse_declaration, false, NULL},
             {"local", parse_declaration, false, NULL},
             {"using", parse_using, false, NULL},
             {"import", parse_using, false, NULL},
             {"export", parse_export, false, NULL},
             {"macro", NULL, true, "a macro definition"},
             {"quote", NULL, true, "a quoted expression"},
             {"primitive", NULL, true, "a primitive type"},
             {"baremodule", NULL, true, "`baremodule`"}};

Node *parse_keyword_form(Parser *parser) {
    size_t at = 0;
    while (at < COUNT_OF(forms) && !at_word(parser, forms[at].keyword))
        at++;
    if (at == COUNT_OF(forms))
        expected(parser, "an expression");
    Span start = take(parser).span;
    if (forms[at].unsupported)
        fail_at(&parser->lexer.failure, DIAGNOSTIC_UNSUPPORTED, start, "%s", forms[at].unsupported);
    Context outer = enter_context(parser, forms[at].has_end ? (Context){0} : parser->context);
    Node *node = forms[at].parse(parser, start);
    if (forms[at].has_end)
        expect_end(parser, start);
    parser->context = outer;
    return spanning(parser, start, node);
}
