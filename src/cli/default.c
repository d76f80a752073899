// `specdemo [WHAT...]`
#include "src/cli/commands.h"

int command_default(Options *options) { return command_list(options); }
