// Styled text as the renderers walk it.
#pragma once

#include "src/report/document.h"

typedef struct {
    const char *text; // valid UTF-8, with no control character but tab and newline
    Style style;
} Piece;

typedef LIST(Piece) PieceList;

PieceList pieces_of(Styled content);
