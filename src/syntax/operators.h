// Julia's operators and how tightly they bind.
#pragma once

#include <stdbool.h>
#include <stddef.h>

typedef enum {
    PRECEDENCE_NONE, // only a prefix, or syntax of its own
    PRECEDENCE_ASSIGN,
    PRECEDENCE_PAIR,
    PRECEDENCE_TERNARY,
    PRECEDENCE_OR,
    PRECEDENCE_AND,
    PRECEDENCE_COMPARISON,
    PRECEDENCE_PIPE,
    PRECEDENCE_RANGE,
    PRECEDENCE_PLUS,
    PRECEDENCE_TIMES,
    PRECEDENCE_RATIONAL,
    PRECEDENCE_SHIFT,
    PRECEDENCE_UNARY,
    PRECEDENCE_POWER
} Precedence;

typedef struct {
    const char *text;
    Precedence precedence;
    bool is_prefix; // too
    bool updates;   // has a form like `+=`
    bool is_syntax; // names no function
} Operator;

// The longest operator that `text` starts with, or NULL. `in` and `isa` are found only by name.
const Operator *operator_at(const char *text);
const Operator *operator_named(const char *name);
