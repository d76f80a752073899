#include "src/inspect/styled.h"

#include <utf8proc.h>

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
