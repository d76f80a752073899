// A long loop cut down to what fits on a slide.
#pragma once

#include "ir/source.h"
#include "src/inspect/styled.h"

typedef struct {
    Styled text; // without its newline
    bool is_key;
    const Site *site; // that it comes from, if known
} Line;

typedef LIST(Line) LineList;

// All the lines, or if they are many, the first, the last few and those around the first key line.
// `comment`, with its indentation, begins the line that says how many are left out.
LineList excerpt(LineList lines, const char *comment);

void add_lines(Styled *out, LineList lines);
