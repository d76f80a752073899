// What is said when a call, or the function that it reaches, cannot work.
#pragma once

#include "src/cli/kernel.h"

// Ends the process with the error that was just caught, and a hint on how to write the call.
_Noreturn void reject_call(const Kernel *kernel, Call call);

// If the program has a function of this name, ends the process with calls of it to choose from.
void offer_calls(const Kernel *kernel, const char *name);

// "\n  --call '...'" for each method with this name, or with NULL for all.
const char *call_choices(const Kernel *kernel, const char *name);

// Ends the process if every cell can only fail.
void require_working_cell(CellList cells);

// Says on stderr where the cells fail or may fail. False if one can only fail.
bool report_faults(CellList cells);
