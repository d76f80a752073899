// What cells.c and c_cells.c share.
#pragma once

#include "src/cli/options.h"
#include "src/inspect/calls.h"
#include "src/inspect/cell.h"

typedef struct {
    const char *name;
    Source *source;
    Module *module;
    CallList calls;
} Kernel;

// Adds the cell at each level and math mode.
void add_targets(CellList *cells, Cell cell, Cpu *cpu, const Options *options);

// The functions of a C file that its calls name, or with no calls all of them.
void add_c_cells(CellList *cells, const Kernel *kernel, const Options *options);
