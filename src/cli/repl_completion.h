// What Tab does at the prompt.
#pragma once

#include <stddef.h>

typedef struct {
    size_t erased; // characters before the cursor
    const char *inserted;
    const char *choices; // to show, where several fit and nothing can be inserted; else NULL
} Completion;

// Turns `\pi` into `π`, extends a name that is in view, or indents. `line` ends at the cursor.
Completion complete(const char *line);
