#include "src/cli/commands.h"
#include "src/engine/engine.h"

#include <stdlib.h>

int main(int count, char **words) {
    engine_start();
    Options options = parse_options(count, words);
    Handler handler;
    if (CATCH(&handler)) {
        fflush(stdout);
        fputs(engine_error_report(), stderr);
        return EXIT_FAILURE;
    }
    return finish_output(options.command->run(&options));
}
