// One call at one value of each axis.
#pragma once

#include "src/inspect/verdict.h"

typedef struct {
    const char *kernel;
    const void *call;  // the same in all cells of one call
    bool follows_type; // the call mentions T
    const ElementType *type;
    const Target *target;
    const Subject *subject;
    Verdict *verdict; // NULL if no machine code was asked for
} Cell;

typedef LIST(Cell) CellList;
