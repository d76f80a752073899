// usage: units SUITE
#include "test/unit/unit.h"

#include <stdio.h>

enum { MOST_SUITES = 64 };

static struct {
    const char *name;
    int (*run)(void);
} suites[MOST_SUITES];
static size_t suite_count;

void register_suite(const char *name, int (*run)(void)) {
    suites[suite_count].name = name;
    suites[suite_count++].run = run;
}

int main(int count, char **words) {
    for (size_t at = 0; count == 2 && at < suite_count; at++) {
        if (strcmp(suites[at].name, words[1]) != 0)
            continue;
        engine_start();
        engine_configure((EngineOptions){.target = target_of(host_cpu(), 2, (MathMode){0})});
        engine_set_arguments("units", NULL, 0);
        return suites[at].run() != 0;
    }
    fputs("usage: units SUITE, which is one of:", stderr);
    for (size_t at = 0; at < suite_count; at++)
        fprintf(stderr, " %s", suites[at].name);
    fputs("\n", stderr);
    return 2;
}
