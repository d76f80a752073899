// An instance at each stage of its way to machine code.
#pragma once

#include "src/inspect/styled.h"
#include "src/inspect/verdict.h"

// Code, with what is said above and below it. Any of them may be empty.
typedef struct {
    Styled caption, code, reading, reason;
} Section;

typedef LIST(Section) Listing;

static inline bool stage_needs_verdict(Stage stage) { return stage >= STAGE_OPT; }

// C has none of the stages between its source and LLVM IR.
static inline bool subject_has_stage(const Subject *subject, Stage stage) {
    return subject->instance || stage == STAGE_SOURCE || stage >= STAGE_LLVM;
}

// `verdict` is that of the subject on the target. It may be NULL where the stage needs none.
Listing listing_of(const Subject *subject, const Target *target, Verdict *verdict, Stage stage, View view);

// The code of all sections.
Styled listing_code(Listing listing);

// The same in one step, for an instance from engine_specialize.
Styled stage_listing(Instance *instance, const Target *target, Stage stage, View view, Syntax syntax);
