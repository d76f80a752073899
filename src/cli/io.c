// Where commands read programs from and write documents to.
#include "src/cli/commands.h"
#include "src/cli/usage.h"
#include "src/engine/engine.h"
#include "src/inspect/samples.h"

#include <errno.h>
#include <stdlib.h>

static _Noreturn void unknown_kernel(const char *name) {
    NameList names = {0};
    for (const Sample *sample = samples; sample->name; sample++)
        PUSH(names, sample->name);
    for (const Command *command = commands + 1; command->name; command++)
        PUSH(names, command->name);
    usage_error("'%s' is not a kernel, a command or a file.%s\n'specdemo list' shows the kernels.", name,
                suggestion(name, names));
}

Source *read_operand(Operand operand) {
    if (operand.is_code)
        return source_new("<eval>", operand.text, strlen(operand.text));
    for (const Sample *sample = samples; sample->name; sample++)
        if (!strcmp(sample->name, operand.text))
            return source_new(formatted("%s.jl", sample->name), sample->text, strlen(sample->text));
    Source *source = engine_read(operand.text);
    if (!source && errno == ENOENT && !strpbrk(operand.text, "./"))
        unknown_kernel(operand.text);
    if (!source)
        usage_error("cannot read '%s': %s.", operand.text, strerror(errno));
    return source;
}

void print_document(const Options *options, const Document *document) {
    fputs(options->format == FORMAT_JSON       ? render_json(document)
          : options->format == FORMAT_MARKDOWN ? render_markdown(document)
                                               : render_text(document, wants_color(options)),
          stdout);
    json_decref(document->data);
}

int finish_output(int status) {
    if (!fflush(stdout) && !ferror(stdout))
        return status;
    fprintf(stderr, "specdemo: cannot write the output: %s\n", strerror(errno));
    return EXIT_FAILURE;
}
