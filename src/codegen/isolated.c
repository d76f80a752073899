#include "src/codegen/isolated.h"

#include <gc/gc.h>
#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

bool run_isolated(void (*work)(const void *subject), const void *subject, Text *output) {
    int ends[2];
    if (pipe(ends))
        return false;
    fflush(stdout);
    pid_t child = fork();
    if (!child) {
        GC_disable(); // its marking threads are not copied
        dup2(ends[1], STDERR_FILENO);
        work(subject);
        _exit(0);
    }
    close(ends[1]);
    char chunk[BUFSIZ];
    for (ssize_t size = 0; (size = read(ends[0], chunk, sizeof chunk)) > 0;)
        text_add_bytes(output, chunk, (size_t)size);
    close(ends[0]);
    int status = 0;
    return child > 0 && waitpid(child, &status, 0) == child && !status;
}
