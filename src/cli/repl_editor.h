// Lines from the user: through libedit on a terminal, and as they come from anything else.
#pragma once

#include "ir/containers.h"

typedef enum { LINE_ENTERED, LINE_CANCELLED, LINE_END_OF_INPUT } LineEnding;

void editor_start(void);
bool editor_has_terminal(void);

// Adds the line, with its newline, to `text`.
LineEnding editor_read_line(const char *prompt, Text *text);

// Adds an entry to the history, which lasts between runs.
void editor_remember(const char *entry);
