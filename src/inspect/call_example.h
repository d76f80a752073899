// Guesses a method's argument types from how it uses them.
#pragma once

#include "ir/method.h"

// A call of the method that a user can paste and adapt.
const char *call_example(Method *method);
