#include "src/report/pieces.h"

#include <glib.h>

static void add_piece(PieceList *pieces, const Text *text, StyleRun run) {
    if (run.start == run.end)
        return;
    g_autofree char *valid = g_utf8_make_valid(text->bytes + run.start, (gssize)(run.end - run.start));
    Text safe = {0};
    for (const char *at = valid; *at; at = g_utf8_next_char(at)) {
        if (*at == '\n' || *at == '\t' || !g_unichar_iscntrl(g_utf8_get_char(at)))
            text_add_bytes(&safe, at, (size_t)(g_utf8_next_char(at) - at));
        else if (*at != '\r')
            text_add(&safe, "\uFFFD");
    }
    PUSH(*pieces, (Piece){text_string(&safe), run.style});
}

PieceList pieces_of(Styled content) {
    PieceList pieces = {0};
    size_t done = 0;
    FOR_EACH(run, content.runs) {
        add_piece(&pieces, &content.text, (StyleRun){done, run.start, STYLE_PLAIN});
        add_piece(&pieces, &content.text, run);
        done = run.end;
    }
    add_piece(&pieces, &content.text, (StyleRun){done, content.text.length, STYLE_PLAIN});
    return pieces;
}
