// A document as Markdown that Pandoc and GitHub read alike.
#include "src/report/pieces.h"

#include <string.h>

enum { SHORTEST_FENCE = 3 };

// More backticks than the text has in a row.
static const char *fence_for(const char *text, size_t shortest) {
    size_t length = shortest;
    for (const char *at = text; (at = strchr(at, '`')); at += strspn(at, "`"))
        if (strspn(at, "`") >= length)
            length = strspn(at, "`") + 1;
    char *fence = heap_alloc(length + 1);
    return memset(fence, '`', length);
}

static void add_escaped(Text *out, const char *text, const char *special) {
    for (; *text; text++) {
        if (strchr(special, *text))
            text_add(out, "\\");
        text_add_bytes(out, *text == '\n' ? " " : text, 1);
    }
}

static void add_inline(Text *out, Styled content, bool in_table) {
    FOR_EACH(piece, pieces_of(content)) {
        bool is_code = style_is_code(piece.style);
        const char *mark = is_code ? fence_for(piece.text, 1) : piece.style == STYLE_GOOD ? "**" : "";
        const char *padding = is_code && strchr(piece.text, '`') ? " " : "";
        text_format(out, "%s%s", mark, padding);
        add_escaped(out, piece.text, !is_code ? "\\`*_[]{}<>|#$&~^@" : in_table ? "|" : "");
        text_format(out, "%s%s", padding, mark);
    }
}

static void add_row(Text *out, Row row, Row groups) {
    Styled group = {0};
    for (size_t at = 0; at < row.count; at++) {
        if (groups.count && groups.items[at].text.length)
            group = groups.items[at];
        text_add(out, "| ");
        add_inline(out, group, true);
        text_add(out, group.text.length ? " " : "");
        add_inline(out, row.items[at], true);
        text_add(out, " ");
    }
    text_add(out, "|\n");
}

static void add_table(Text *out, const Part *table) {
    add_row(out, table->rows.items[0], table->groups);
    for (size_t at = 0; at < table->rows.items[0].count; at++)
        text_add(out, "|---");
    text_add(out, "|\n");
    for (size_t at = 1; at < table->rows.count; at++)
        add_row(out, table->rows.items[at], (Row){0});
}

const char *render_markdown(const Document *document) {
    Text out = {0};
    bool in_list = false;
    FOR_EACH(part, document->parts) {
        text_add(&out, out.length && !(in_list && part.kind == PART_ITEM) ? "\n" : "");
        in_list = part.kind == PART_ITEM;
        if (part.kind == PART_TABLE) {
            add_table(&out, &part);
        } else if (part.kind == PART_CODE) {
            const char *code = render_styled(part.content, false);
            const char *fence = fence_for(code, SHORTEST_FENCE);
            text_format(&out, "%s%s\n%s%s\n", fence, part.language, code, fence);
        } else {
            text_add(&out, part.kind == PART_HEADING ? "### " : in_list ? "- " : "");
            add_inline(&out, part.content, false);
            text_add(&out, "\n");
        }
    }
    return text_string(&out);
}
