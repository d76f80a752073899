// What a program can ask about its own methods.
#pragma once

#include "ir/forward.h"

#include <stdbool.h>

typedef struct {
    Type *signature;
    const Symbol *stage; // as `--emit` names it
    bool is_att, quotes_source, is_for_stdout;
} ListingRequest;

// Listings lie above the runtime, so the command that runs the program installs this.
extern const char *(*list_code)(ListingRequest request);
