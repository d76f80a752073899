// `specdemo list`
#include "src/cli/commands.h"
#include "src/cli/usage.h"
#include "src/inspect/samples.h"

#include <stdlib.h>
#include <string.h>

// A sample's first line is a comment that says what it is.
static const char *summary_of(const Sample *sample) {
    const char *start = sample->text + strspn(sample->text, "# ");
    return formatted("%.*s", (int)strcspn(start, "\n"), start);
}

static Row two_columns(Styled left, const char *right) {
    Row row = {0};
    PUSH(row, left);
    PUSH(row, styled(STYLE_PLAIN, right));
    return row;
}

static void list_kernels(Document *document) {
    Part table = {.kind = PART_TABLE, .ends_in_prose = true};
    json_t *kernels = json_array();
    PUSH(table.rows, two_columns(styled(STYLE_PLAIN, "kernel"), "shows"));
    for (const Sample *sample = samples; sample->name; sample++) {
        PUSH(table.rows, two_columns(styled(STYLE_CODE, sample->name), summary_of(sample)));
        json_array_append_new(kernels,
                              json_pack("{ss ss}", "name", sample->name, "summary", summary_of(sample)));
    }
    PUSH(document->parts, table);
    json_object_set_new(document->data, "kernels", kernels);
}

static void list_cpus(Document *document) {
    json_t *cpus = json_object();
    for (Architecture architecture = 0; architecture < ARCH_COUNT; architecture++) {
        Styled line = {0};
        json_t *names = json_array();
        FOR_EACH(name, cpu_names(architecture)) {
            styled_add(&line, STYLE_PLAIN, "%s%s", line.text.length ? " " : "", name);
            json_array_append_new(names, json_string(name));
        }
        document_add(document, PART_HEADING, styled(STYLE_STRONG, architecture_name(architecture)));
        document_add(document, PART_PARAGRAPH, line);
        json_object_set_new(cpus, architecture_name(architecture), names);
    }
    json_object_set_new(document->data, "cpus", cpus);
}

int command_list(Options *options) {
    static const char *const subjects[] = {"kernels", "cpus"};
    static void (*const listers[])(Document *) = {list_kernels, list_cpus};
    if (options->operands.count > 1)
        usage_error("'list' takes one subject at most.");
    const char *subject = options->operands.count ? options->operands.items[0].text : subjects[0];
    Document document = {.data = json_pack("{si}", "schema", JSON_SCHEMA)};
    listers[choose_name("subject", subject, subjects, COUNT_OF(subjects))](&document);
    print_document(options, &document);
    return EXIT_SUCCESS;
}
