// Syntax trees to untyped IR.
#pragma once

#include "src/syntax/ast.h"

// Makes a method without arguments that runs a top-level statement. `interactive` selects the
// prompt's rule, by which a top-level loop assigns to existing globals. NULL on an error.
Method *lower_statement(Node *statement, Module *module, bool interactive, Diagnostic *diagnostic);

// Lowers the body of a library method, which waits for its first use. NULL on an error.
Code *lower_deferred(Method *method, Diagnostic *diagnostic);

// The methods of a library definition, with their bodies left for lower_deferred.
bool lower_heading(Node *definition, MethodList *methods, Diagnostic *diagnostic);
