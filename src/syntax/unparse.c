#include "src/syntax/unparse.h"

#include "ir/describe.h"
#include "src/syntax/operators.h"

#include <glib.h>

// Binds tighter than any operator: the left side of a call, an index or a field.
enum { PRECEDENCE_POSTFIX = PRECEDENCE_POWER + 1 };

// Each list that a block stands in moves it right by this much.
enum { INDENT = 4 };

typedef struct {
    Text out;
    int indent;
} Writer;

// `context` is the precedence of the operator around the node, which decides its parentheses.
static void write_node(Writer *writer, const Node *node, int context);

static void add(Writer *writer, const char *text) { text_add(&writer->out, text); }

static const Operator *operator_of(const Node *node) {
    return node && node->kind == NODE_NAME ? operator_named(node->name->bytes) : NULL;
}

static bool is_negative_literal(const Node *node) {
    return node->kind == NODE_LITERAL && is_subtype(node->value->type, types.number) &&
           value_text(node->value)[0] == '-';
}

static bool is_prefix_call(const Node *node) {
    const Operator *called = node->kind == NODE_CALL ? operator_of(child(node, 0)) : NULL;
    return called && called->is_prefix && node->args.count == 2;
}

static void write_enclosed(Writer *writer, const Node *node, int context, bool enclosed) {
    add(writer, enclosed ? "(" : "");
    write_node(writer, node, enclosed ? PRECEDENCE_NONE : context);
    add(writer, enclosed ? ")" : "");
}

static void write_list(Writer *writer, NodeList items, const char *separator, int context) {
    writer->indent += INDENT;
    for (size_t at = 0; at < items.count; at++) {
        const Node *item = items.items[at];
        bool opens_keywords = item->flags & NODE_AFTER_SEMICOLON &&
                              (!at || !(items.items[at - 1]->flags & NODE_AFTER_SEMICOLON));
        if (at || opens_keywords)
            add(writer, opens_keywords ? "; " : separator);
        bool leads_power =
            !at && context >= PRECEDENCE_POWER && (is_negative_literal(item) || is_prefix_call(item));
        write_enclosed(writer, item, context,
                       leads_power || (context && operator_of(item)) || item->kind == NODE_LAMBDA);
    }
    writer->indent -= INDENT;
}

static void write_bracketed(Writer *writer, const char *opening, NodeList items, const char *closing) {
    add(writer, opening);
    write_list(writer, items, ", ", PRECEDENCE_NONE);
    add(writer, closing);
}

static void write_infix(Writer *writer, NodeList operands, const char *separator, int precedence,
                        int context) {
    add(writer, precedence <= context ? "(" : "");
    write_list(writer, operands, separator, precedence);
    add(writer, precedence <= context ? ")" : "");
}

static bool is_coefficient(const Node *call) {
    if (!node_calls(call, "*") || call->flags & NODE_DOTTED || call->args.count != 3 ||
        child(call, 2)->kind != NODE_NAME || child(call, 1)->kind != NODE_LITERAL)
        return false;
    Type *type = child(call, 1)->value->type;
    bool reads_as_exponent =
        strchr("eEf", child(call, 2)->name->bytes[0]) ||
        (child(call, 1)->value == box_int(0) && strchr("xob", child(call, 2)->name->bytes[0]));
    return (type == types.int64 || type == types.float64 || type == types.float32) && !reads_as_exponent;
}

static void write_place(Writer *writer, Span span) {
    g_autofree char *path = g_canonicalize_filename(span.source->name, NULL);
    text_format(&writer->out, "#= %s:%zu =#", path, span_line(span));
}

static void start_line(Writer *writer) { text_format(&writer->out, "\n%*s", writer->indent, ""); }

// Statements on lines of their own, each under its place if `with_places`.
static void write_body(Writer *writer, const Node *body, bool with_places, const char *closing) {
    writer->indent += INDENT;
    for (size_t at = 0; at < (body->kind == NODE_BLOCK ? body->args.count : 1); at++) {
        const Node *statement = body->kind == NODE_BLOCK ? child(body, at) : body;
        if (with_places) {
            start_line(writer);
            write_place(writer, statement->span);
        }
        start_line(writer);
        write_node(writer, statement, PRECEDENCE_NONE);
    }
    writer->indent -= INDENT;
    start_line(writer);
    add(writer, closing);
}

static void write_lambda(Writer *writer, const Node *lambda) {
    NodeList parameters = children_from(signature_call(child(lambda, 0)), 1);
    write_bracketed(writer, parameters.count == 1 ? "" : "(", parameters,
                    parameters.count == 1 ? "->begin" : ")->begin");
    writer->indent += INDENT;
    write_body(writer, child(lambda, 1), true, "end");
    writer->indent -= INDENT;
}

// A `do` block is the first argument, but stands after the others.
static void write_arguments(Writer *writer, NodeList args) {
    const Node *block = args.count ? args.items[0] : NULL;
    if (!block || block->kind != NODE_LAMBDA || block->span.start < args.items[args.count - 1]->span.start ||
        !g_str_has_prefix(span_text(block->span), "do") || !g_str_has_suffix(span_text(block->span), "end")) {
        write_bracketed(writer, "(", args, ")");
        return;
    }
    write_bracketed(writer, "(", (NodeList){args.items + 1, args.count - 1, 0}, ")");
    write_bracketed(writer, " do ", children_from(signature_call(child(block, 0)), 1), "");
    write_body(writer, child(block, 1), true, "end");
}

static void write_call(Writer *writer, const Node *call, int context) {
    const Operator *called = operator_of(child(call, 0));
    NodeList args = children_from(call, 1);
    const char *dot = call->flags & NODE_DOTTED ? "." : "";
    bool is_range = node_calls(call, ":");
    bool are_operands = true;
    FOR_EACH(arg, args)
        are_operands &= arg->kind != NODE_SPLAT && !(arg->flags & NODE_AFTER_SEMICOLON);
    if (is_coefficient(call)) {
        write_infix(writer, args, "", PRECEDENCE_TIMES, context);
    } else if (is_prefix_call(call) && !*dot) {
        add(writer, called->text);
        bool is_compound = args.items[0]->kind != NODE_NAME && args.items[0]->kind != NODE_LITERAL;
        add(writer, is_compound ? "(" : "");
        write_list(writer, args, "", (int)called->precedence);
        add(writer, is_compound ? ")" : "");
    } else if (called && called->precedence && are_operands &&
               (args.count == 2 ||
                (args.count > 2 && (is_range || node_calls(call, "+") || node_calls(call, "*"))))) {
        write_infix(writer, args, is_range ? ":" : formatted(" %s%s ", dot, called->text),
                    (int)called->precedence, context);
    } else if (called) {
        text_format(&writer->out, called->precedence && args.count == 1 ? "(%s%s)" : "%s%s", dot,
                    called->text);
        write_arguments(writer, args);
    } else {
        const Node *callee = child(call, 0);
        bool is_bare = callee->kind == NODE_NAME || callee->kind == NODE_FIELD || callee->kind == NODE_CURLY;
        write_enclosed(writer, callee, PRECEDENCE_POSTFIX, !is_bare);
        add(writer, dot);
        write_arguments(writer, args);
    }
}

static void write_generator(Writer *writer, const Node *generator) {
    const Node *innermost = generator;
    while (innermost->flags & NODE_FLATTENS)
        innermost = child(innermost, 0);
    write_node(writer, child(innermost, 0), PRECEDENCE_NONE);
    for (const Node *level = generator;; level = child(level, 0)) {
        write_bracketed(writer, " for ", child(level, 1)->args, child(level, 2) ? " if " : "");
        if (child(level, 2))
            write_node(writer, child(level, 2), PRECEDENCE_NONE);
        if (level == innermost)
            return;
    }
}

static void write_string(Writer *writer, const Node *string) {
    add(writer, "\"");
    FOR_EACH(part, string->args) {
        if (part->kind == NODE_LITERAL && part->value->type == types.string) {
            const char *quoted = value_text(part->value);
            text_add_bytes(&writer->out, quoted + 1, strlen(quoted) - 2);
        } else {
            add(writer, "$");
            write_enclosed(writer, part, PRECEDENCE_NONE, true);
        }
    }
    add(writer, "\"");
}

static void write_postfix(Writer *writer, const Node *node) {
    const Node *object = child(node, 0);
    bool is_bare = object->kind == NODE_NAME || (object->kind == NODE_FIELD && node->kind != NODE_ADJOINT) ||
                   (object->kind == NODE_CURLY && node->kind != NODE_FIELD);
    write_enclosed(writer, object, PRECEDENCE_POSTFIX, !is_bare);
    if (node->kind == NODE_FIELD)
        text_format(&writer->out, operator_named(node->name->bytes) ? ".:%s" : ".%s", node->name->bytes);
    else if (node->kind == NODE_ADJOINT)
        add(writer, "'");
    else if (node->kind == NODE_TYPED_ARRAY)
        write_node(writer, child(node, 1), PRECEDENCE_NONE);
    else
        write_bracketed(writer, node->kind == NODE_INDEX ? "[" : "{", children_from(node, 1),
                        node->kind == NODE_INDEX ? "]" : "}");
}

static void write_rows(Writer *writer, const Node *rows) {
    for (size_t at = 0; at < rows->args.count; at++) {
        add(writer, at ? "; " : "[");
        write_list(writer, child(rows, at)->args, " ", PRECEDENCE_NONE);
    }
    add(writer, rows->args.count == 1 && child(rows, 0)->args.count == 1 ? ";]" : "]");
}

static void write_comparison(Writer *writer, const Node *chain, int context) {
    add(writer, context >= PRECEDENCE_COMPARISON ? "(" : "");
    for (size_t at = 0; at < chain->args.count; at++) {
        if (at % 2)
            text_format(&writer->out, " %s%s ", child(chain, at)->flags & NODE_DOTTED ? "." : "",
                        child(chain, at)->name->bytes);
        else
            write_node(writer, child(chain, at), PRECEDENCE_COMPARISON);
    }
    add(writer, context >= PRECEDENCE_COMPARISON ? ")" : "");
}

static void write_node(Writer *writer, const Node *node, int context) {
    const char *dot = node->flags & NODE_DOTTED ? "." : "";
    switch (node->kind) {
    case NODE_LITERAL:
        describe_value(&writer->out, node->value);
        return;
    case NODE_NAME:
        add(writer, node->name->bytes);
        return;
    case NODE_CALL:
        write_call(writer, node, context);
        return;
    case NODE_INDEX:
    case NODE_CURLY:
    case NODE_FIELD:
    case NODE_ADJOINT:
    case NODE_TYPED_ARRAY:
        write_postfix(writer, node);
        return;
    case NODE_SPLAT:
        add(writer, context >= PRECEDENCE_RANGE - 1 ? "(" : "");
        write_node(writer, child(node, 0), PRECEDENCE_RANGE - 1);
        add(writer, context >= PRECEDENCE_RANGE - 1 ? "...)" : "...");
        return;
    case NODE_TUPLE:
        write_bracketed(writer, "(", node->args,
                        node->args.count == 1 && !(child(node, 0)->flags & NODE_AFTER_SEMICOLON) ? ",)"
                                                                                                 : ")");
        return;
    case NODE_VECTOR:
        write_bracketed(writer, "[", node->args, "]");
        return;
    case NODE_ROWS:
        write_rows(writer, node);
        return;
    case NODE_COMPREHENSION:
    case NODE_GENERATOR:
        add(writer, node->kind == NODE_GENERATOR ? "(" : "[");
        write_generator(writer, node->kind == NODE_GENERATOR ? node : child(node, 0));
        add(writer, node->kind == NODE_GENERATOR ? ")" : "]");
        return;
    case NODE_STRING:
        write_string(writer, node);
        return;
    case NODE_COMPARISON:
        write_comparison(writer, node, context);
        return;
    case NODE_AND:
    case NODE_OR:
        write_infix(writer, node->args, formatted(" %s%s ", dot, node->kind == NODE_AND ? "&&" : "||"),
                    node->kind == NODE_AND ? PRECEDENCE_AND : PRECEDENCE_OR, context);
        return;
    case NODE_KEYWORD:
    case NODE_ASSIGN:
    case NODE_UPDATE:
        write_infix(writer, node->args,
                    formatted(" %s%s= ", dot, node->kind == NODE_UPDATE ? node->name->bytes : ""),
                    PRECEDENCE_ASSIGN, context);
        return;
    case NODE_IF:
        add(writer, "if ");
        write_node(writer, child(node, 0), PRECEDENCE_NONE);
        write_body(writer, child(node, 1), !(node->flags & NODE_TERNARY), child(node, 2) ? "else" : "end");
        if (child(node, 2))
            write_body(writer, child(node, 2), !(node->flags & NODE_TERNARY), "end");
        return;
    case NODE_BLOCK:
        add(writer, "begin");
        write_body(writer, node, true, "end");
        return;
    case NODE_LAMBDA:
        write_lambda(writer, node);
        return;
    case NODE_TYPED:
        if (!child(node, 0))
            break;
        write_list(writer, node->args, "::", PRECEDENCE_POSTFIX);
        return;
    case NODE_WHERE:
        write_node(writer, child(node, 0), PRECEDENCE_NONE);
        write_bracketed(writer, node->args.count == 2 ? " where " : " where {", children_from(node, 1),
                        node->args.count == 2 ? "" : "}");
        return;
    case NODE_MACRO:
        write_place(writer, node->span);
        write_bracketed(writer,
                        formatted(" @%s(", symbol_is(node->name, ".") ? "__dot__" : node->name->bytes),
                        node->args, ")");
        return;
    default:
        break;
    }
    add(writer, span_text(node->span));
}

const char *unparse(const Node *node) {
    Writer writer = {0};
    write_node(&writer, node, PRECEDENCE_NONE);
    return text_string(&writer.out);
}
