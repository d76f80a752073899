// Inference's lattice: nothing yet, a constant, a tuple with known parts, a type, a small union.
#pragma once

#include "ir/code.h"
#include "ir/value.h"

// Wider unions are boxed and dispatched at run time.
enum { WIDEST_UNION = 4 };

Fact fact_of_type(Type *type);
Fact fact_of_value(Value value);
Fact fact_of_instr(const Instr *instr); // after inference
Fact fact_of_tuple(const Fact *elements, size_t count);

// What is known of an element of a tuple whose length is known.
Fact fact_element(Fact tuple, size_t index);

// Chains of joins are finite, so that loops and recursion reach a fixed point.
Fact fact_join(Fact left, Fact right);
bool facts_equal(Fact left, Fact right);

// Whether it says more than its type does.
bool fact_is_refined(Fact fact);

bool is_fixed_tuple(const Type *type);

// builtin_rules.c: the result of a builtin, folded where that is safe. `math` is the source's grant.
Fact builtin_fact(Builtin builtin, const Fact *args, size_t count, unsigned math);

// The value of a builtin on constants, or NULL if it cannot be had at compile time.
Value builtin_folded(Builtin builtin, const Fact *args, size_t count, unsigned math);
