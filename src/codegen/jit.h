// Machine code in this process.
#pragma once

#include "src/codegen/target.h"

// Compiles the instance and all that it calls directly, unless that is done already.
Native jit_compile(Instance *instance, const Target *target);
