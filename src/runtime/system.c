// Output, the clock and the process. Streams are numbered: 1 is stdout and 2 is stderr.
#include "src/runtime/evaluators.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

static FILE *stream_at(Value number) { return value_int(number) == 1 ? stdout : stderr; }

static _Noreturn void throw_write_error(void) {
    throw_message("ErrorException", "cannot write the output: %s", strerror(errno));
}

// `write_text(stream, string)`
EVALUATOR(write_text) {
    const String *text = (String *)args[1];
    FILE *stream = stream_at(args[0]);
    if (runtime_settings.mutes_output)
        return value_nothing;
    if (stream == stderr)
        fflush(stdout);
    if (fwrite(text->bytes, 1, text->length, stream) < text->length)
        throw_write_error();
    return value_nothing;
}

EVALUATOR(flush_stream) {
    if (fflush(stream_at(args[0])))
        throw_write_error();
    return value_nothing;
}

EVALUATOR(time_ns) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return box_scalar(types.uint64, ((uint64_t)now.tv_sec * 1000000000) + (uint64_t)now.tv_nsec);
}

EVALUATOR(exit) { exit((int)value_int(args[0])); }
