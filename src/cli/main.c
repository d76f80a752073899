#include "src/engine/engine.h"

#include <stdio.h>
#include <stdlib.h>

int main(int count, char **words) {
    engine_start();
    int at = 2;
    int level = 3;
    bool interprets = false;
    for (; at < count - 1 && words[at][0] == '-'; at++) {
        interprets |= !strcmp(words[at], "--interpret");
        level = words[at][1] == 'O' ? words[at][2] - '0' : level;
    }
    Source *source = at < count ? engine_read(words[at]) : NULL;
    if (!source) {
        fputs("usage: specdemo run [-O0..-O3] [--interpret] FILE [ARG...]\n", stderr);
        return 2;
    }
    engine_configure((EngineOptions){target_of(host_cpu(), level, (MathMode){0}), interprets});
    Handler handler;
    if (CATCH(&handler)) {
        fflush(stdout);
        fputs(engine_error_report(), stderr);
        return 1;
    }
    engine_set_arguments(words[at], words + at + 1, (size_t)(count - at - 1));
    engine_load(main_module, source, false);
    return 0;
}
