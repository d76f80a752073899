// What a program can ask about its own methods.
#pragma once

#include "ir/forward.h"

// The text of one stage of a call's compilation, named as `--emit` names it. `syntax` is `intel` or
// `att`. Listings lie above the runtime, so the command that runs the program installs this.
extern const char *(*list_code)(Type *signature, const char *stage, const char *syntax);
