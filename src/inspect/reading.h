// Verdicts in words.
#pragma once

#include "src/inspect/styled.h"
#include "src/inspect/verdict.h"

// How the loop is built, such as "SIMD: 4 lanes × 4 accumulators = 16 elements an iteration."
Styled loop_reading(const LoopVerdict *verdict);

// Of a function that has no loop in its source.
Styled straight_reading(const MachineCode *code);

// Why the grant of `reassoc` did not change a verdict, without a capital or a full stop.
const char *why_reassoc_is_idle(const Verdict *strict, const Verdict *granted);

// With a capital and a full stop.
const char *as_sentence(const char *words);

// "1 lane", "4 lanes"
const char *counted(size_t count, const char *noun);

// "sum.jl:5"
const char *place_text(const Site *site);

// The line on which the site starts, without its indentation.
const char *line_text(const Site *site);
