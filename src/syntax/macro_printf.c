// A format is split when the macro expands, so a bad one is reported with its place.
#include "src/syntax/macros.h"

static void flush_literal(Node *parts, Text *literal) {
    if (literal->length)
        PUSH(parts->args, node_literal(parts->span, string_new(literal->bytes, literal->length)));
    *literal = (Text){0};
}

typedef struct {
    const Node *macro;
    size_t first, next;
    Node *spread; // if an argument is a splat, the variable that holds them all
    Failure *failure;
} Arguments;

static Node *number_taken(const Arguments *arguments) {
    return node_literal(arguments->macro->span, box_int((int64_t)(arguments->next - arguments->first)));
}

static Node *next_argument(Arguments *arguments) {
    if (arguments->spread) {
        arguments->next++;
        return BASE_CALL(arguments->macro->span, "getindex", arguments->spread, number_taken(arguments));
    }
    if (arguments->next == arguments->macro->args.count)
        fail_at(arguments->failure, DIAGNOSTIC_SYNTAX, arguments->macro->span,
                "the format has more `%%` items than there are arguments");
    return child(arguments->macro, arguments->next++);
}

// A width or precision: digits, `*` for the next argument, or `absent`.
static Node *take_size(const char **text, Arguments *arguments, int64_t absent) {
    if (**text == '*') {
        ++*text;
        return next_argument(arguments);
    }
    int64_t size = **text >= '0' && **text <= '9' ? 0 : absent;
    for (; **text >= '0' && **text <= '9' && size < INT32_MAX; ++*text)
        size = (size * 10) + (**text - '0');
    return node_literal(arguments->macro->span, box_int(size));
}

// %[flags][width][.precision]conversion
static Node *take_item(const char **text, Span span, Arguments *arguments) {
    size_t flag_count = strspn(*text, "-+ #0");
    Node *flags = node_literal(span, string_new(*text, flag_count));
    *text += flag_count;
    Node *width = take_size(text, arguments, 0);
    Node *precision = node_literal(span, box_int(-1));
    if (**text == '.') {
        ++*text;
        precision = take_size(text, arguments, 0);
    }
    *text += strspn(*text, "lhLjqtz");
    if (!**text || !strchr("diuoxXeEfFgGaAcs", **text))
        fail_at(arguments->failure, DIAGNOSTIC_SYNTAX, span,
                "a `%%` item in this format has no valid conversion letter");
    Node *conversion = node_literal(span, char_from_utf8((*text)++, 1));
    return BASE_CALL(span, "format_item", conversion, flags, width, precision, next_argument(arguments));
}

Node *expand_format(const Node *macro, size_t format_at, Failure *failure) {
    const Node *format = format_at < macro->args.count ? child(macro, format_at) : macro;
    if (format->kind != NODE_LITERAL || format->value->type != types.string)
        fail_at(failure, DIAGNOSTIC_SYNTAX, format->span, "@%s needs a format that is a plain string literal",
                macro->name->bytes);
    Arguments arguments = {macro, format_at + 1, format_at + 1, NULL, failure};
    NodeList given = children_from(macro, format_at + 1);
    FOR_EACH(argument, given)
        if (argument->kind == NODE_SPLAT)
            arguments.spread = node_named(NODE_NAME, macro->span, temporary_name("arguments"));
    Node *parts = node_builtin(BUILTIN_plain_text, macro->span, NULL, 0);
    Text literal = {0};
    for (const char *text = ((String *)format->value)->bytes; *text;) {
        if (text[0] != '%' || text[1] == '%') {
            text_add_bytes(&literal, text, 1);
            text += text[0] == '%' ? 2 : 1;
            continue;
        }
        text++;
        flush_literal(parts, &literal);
        PUSH(parts->args, take_item(&text, format->span, &arguments));
    }
    flush_literal(parts, &literal);
    if (arguments.spread)
        return from_template(macro->span, "let ARG1 = format_arguments(ARG2, ARG3); ARG4 end",
                             NODES(arguments.spread,
                                   node_new(NODE_TUPLE, macro->span, given.items, given.count),
                                   number_taken(&arguments), parts));
    if (arguments.next < macro->args.count)
        fail_at(failure, DIAGNOSTIC_SYNTAX, child(macro, arguments.next)->span,
                "the format has no `%%` item for this argument");
    return parts;
}
