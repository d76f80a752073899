// The boxed interpreter. It runs lowered code, dispatching every call and boxing every value.
#pragma once

#include "ir/code.h"

// Work that an instance may do interpreted, counted in calls, before it is handed back to
// hooks.choose_entry and a loop that is still running moves into compiled code. A loop's trip
// counts as LOOP_TRIP_HEAT calls. SIZE_MAX keeps everything interpreted.
extern size_t interpreter_heat_limit;
enum { LOOP_TRIP_HEAT = 4 };

// Gives the instance the cheapest interpreted entry that runs it.
void interpret_instance(Instance *instance);

// Runs a method that takes no arguments, such as a top-level statement.
Value interpret_thunk(Method *method);
