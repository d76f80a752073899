// From an address in generated code back to the source, through the object's line table.
#pragma once

#include "src/codegen/emit.h"

typedef struct CodeMap CodeMap;

// Keeps what it needs of the object, which is decoded only if an address is ever asked about.
CodeMap *code_map_new(LLVMMemoryBufferRef object, SiteList sites);

// Records where the function was loaded. It lies first in its object.
void code_map_place(CodeMap *map, uintptr_t start, uintptr_t end);

// NULL outside generated code.
const Site *site_at_address(uintptr_t address);
