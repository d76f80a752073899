// Plain text, and apart from it how its parts should stand out.
#pragma once

#include "ir/containers.h"

typedef enum {
    STYLE_PLAIN,
    STYLE_CODE, // inside prose
    STYLE_NAME, // code that stands out
    STYLE_STRONG,
    STYLE_FAINT,
    STYLE_GOOD,
    STYLE_NOTABLE,
    STYLE_BAD,
    STYLE_COUNT
} Style;

typedef struct {
    size_t start, end;
    Style style;
} StyleRun;

typedef struct {
    Text text;
    LIST(StyleRun) runs; // in order, and apart
} Styled;

__attribute__((format(printf, 3, 4))) void styled_add(Styled *out, Style style, const char *format, ...);
void styled_append(Styled *out, Styled more);
Styled styled(Style style, const char *text);

static inline bool style_is_code(Style style) { return style == STYLE_CODE || style == STYLE_NAME; }

// Columns on a terminal.
size_t display_width(const char *text);
