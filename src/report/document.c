#include "src/report/document.h"

#include <glib.h>
#include <stdlib.h>
#include <utf8proc.h>

const char *const format_names[FORMAT_COUNT] = {"text", "json", "markdown"};

void styled_add(Styled *out, Style style, const char *format, ...) {
    size_t start = out->text.length;
    va_list arguments;
    va_start(arguments, format);
    text_vformat(&out->text, format, arguments);
    va_end(arguments);
    if (style != STYLE_PLAIN && out->text.length > start)
        PUSH(out->runs, (StyleRun){start, out->text.length, style});
}

void styled_append(Styled *out, Styled more) {
    size_t offset = out->text.length;
    text_add(&out->text, text_string(&more.text));
    FOR_EACH(run, more.runs)
        PUSH(out->runs, (StyleRun){run.start + offset, run.end + offset, run.style});
}

Styled styled(Style style, const char *text) {
    Styled out = {0};
    styled_add(&out, style, "%s", text);
    return out;
}

size_t display_width(const char *text) {
    size_t width = 0;
    while (*text) {
        utf8proc_int32_t point = 0;
        utf8proc_ssize_t size = utf8proc_iterate((const uint8_t *)text, -1, &point);
        width += size > 0 ? (size_t)utf8proc_charwidth(point) : 1;
        text += size > 0 ? size : 1;
    }
    return width;
}

void document_add(Document *document, PartKind kind, Styled content) {
    PUSH(document->parts, (Part){.kind = kind, .content = content});
}

void document_add_code(Document *document, const char *language, Styled code) {
    PUSH(document->parts, (Part){.kind = PART_CODE, .content = code, .language = language});
}

json_t *json_text(const char *text) {
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    return json_string(valid);
}

const char *render_json(const Document *document) {
    char *dumped = json_dumps(document->data, JSON_INDENT(2));
    const char *text = formatted("%s\n", dumped);
    free(dumped);
    return text;
}
