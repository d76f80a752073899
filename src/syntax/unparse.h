#pragma once

#include "src/syntax/ast.h"

// An expression as Julia prints it in `@show` and `@assert`: `2*x` becomes `2x`.
const char *unparse(const Node *node);
