// What the engine's files share.
#pragma once

#include "src/engine/engine.h"
#include "src/syntax/ast.h"

// library.c: the hooks that load the prelude on first use.
void library_load_binding(Binding *binding);
void library_load_methods(MethodTable *table);
const char *library_exporter(Symbol *name);

// load.c
Value evaluate_statement(Module *module, Node *statement, bool interactive);
Value include_file(Module *module, const char *path);
void define_method(Method *method);
_Noreturn void throw_diagnostic(Diagnostic diagnostic);

// modules.c
Value evaluate_module(Module *parent, const Node *node);
void evaluate_using(Module *module, const Node *node);
