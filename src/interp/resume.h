#pragma once

#include "ir/code.h"

// Finishes an interpreted call in compiled code, from the head of one of its loops.
Value resume_compiled(Instance *instance, const Block *header, const Value *registers);
