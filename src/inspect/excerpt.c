#include "src/inspect/excerpt.h"

#include <glib.h>

enum { MOST_LINES = 30, LAST_LINES = 4, LINES_BEFORE_KEY = 8, FEWEST_LEFT_OUT = 4 };

void add_lines(Styled *out, LineList lines) {
    FOR_EACH(line, lines) {
        styled_append(out, line.text);
        styled_add(out, STYLE_PLAIN, "\n");
    }
}

static void keep(LineList *kept, LineList lines, size_t start, size_t end) {
    for (size_t at = start; at < end; at++)
        PUSH(*kept, lines.items[at]);
}

static void skip(LineList *kept, LineList lines, size_t start, size_t end, const char *comment) {
    if (end - start <= 1) {
        keep(kept, lines, start, end);
        return;
    }
    const char *note = formatted("%s ... %zu lines of the loop left out", comment, end - start);
    PUSH(*kept, (Line){.text = styled(STYLE_FAINT, note)});
}

LineList excerpt(LineList lines, const char *comment) {
    if (lines.count <= MOST_LINES + FEWEST_LEFT_OUT)
        return lines;
    size_t window = MOST_LINES - LAST_LINES - 3; // beside the first line and two notes
    size_t tail = lines.count - LAST_LINES;
    size_t key = 0;
    while (key < tail && !lines.items[key].is_key)
        key++;
    bool is_in_view = key == tail || key + LAST_LINES < window;
    size_t start = is_in_view ? 1 : MIN(key - LINES_BEFORE_KEY, tail - window);
    LineList kept = {0};
    keep(&kept, lines, 0, 1);
    skip(&kept, lines, 1, start, comment);
    keep(&kept, lines, start, start + window);
    skip(&kept, lines, start + window, tail, comment);
    keep(&kept, lines, tail, lines.count);
    return kept;
}
