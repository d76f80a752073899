#include "src/cli/checks.h"

#include "src/cli/commands.h"
#include "src/cli/mistakes.h"
#include "src/cli/usage.h"

#include <stdlib.h>
#include <string.h>

void add_expectation(Options *options, const char *text) {
    static const char *const names[CLAIM_COUNT] = {"vectorized", "scalar",       "stable", "no-alloc",
                                                   "lanes",      "accumulators", "asm",    "no-asm"};
    Expectation expectation = {.text = text};
    const char *equals = strchr(text, '=');
    const char *claim = equals ? equals + 1 : text;
    if (equals)
        expectation.filter = formatted("%.*s", (int)(equals - text), text);
    const char *argument = strchr(claim, ':');
    const char *name = formatted("%.*s", (int)strcspn(claim, ":"), claim);
    expectation.claim = choose_name("expectation", name, names, CLAIM_COUNT);
    guint64 number = 0;
    if (expectation.claim < CLAIM_LANES && argument)
        usage_error("--expect %s takes nothing after it.", name);
    if (expectation.claim >= CLAIM_ASM && !(argument && argument[1]))
        usage_error("--expect %s needs an instruction, as in %s:vaddpd.", name, name);
    if (expectation.claim >= CLAIM_LANES && expectation.claim < CLAIM_ASM &&
        !(argument && g_ascii_string_to_unsigned(argument + 1, 10, 0, SIZE_MAX, &number, NULL)))
        usage_error("--expect %s needs a number, as in %s:4.", name, name);
    expectation.mnemonic = argument ? argument + 1 : NULL;
    expectation.number = number;
    PUSH(options->expectations, expectation);
}

// The last cell's plain fields, with those of its stages, its hot loop and that loop's prediction.
static json_t *fields_of(json_t *data) {
    json_t *cells = json_object_get(data, "cells");
    json_t *cell = json_array_get(cells, json_array_size(cells) - 1);
    json_t *fields = json_copy(cell);
    json_t *loops = json_object_get(cell, "loops");
    json_object_update_missing(fields, json_object_get(cell, "stages"));
    for (size_t at = 0; at < json_array_size(loops); at++) {
        json_t *loop = json_array_get(loops, at);
        if (json_is_true(json_object_get(loop, "hot"))) {
            json_object_update_missing(fields, loop);
            json_object_update_missing(fields, json_object_get(loop, "prediction"));
        }
    }
    return fields;
}

static const char *plain_value(json_t *value) {
    if (json_is_string(value))
        return g_strchomp((char *)formatted("%s ", json_string_value(value)));
    if (json_is_boolean(value))
        return json_is_true(value) ? "true" : "false";
    return json_is_number(value) ? formatted(json_is_real(value) ? "%.2f" : "%.0f", json_number_value(value))
                                 : NULL;
}

static void print_field(const char *wanted, json_t *data) {
    json_auto_t *fields = fields_of(data);
    NameList names = {0};
    Text all = {0};
    for (void *at = json_object_iter(fields); at; at = json_object_iter_next(fields, at))
        if (plain_value(json_object_iter_value(at))) {
            PUSH(names, json_object_iter_key(at));
            text_format(&all, " %s", LAST(names));
        }
    const char *value = plain_value(json_object_get(fields, wanted));
    if (!value)
        usage_error("the last cell has no field '%s'.%s\nIt has:%s", wanted, suggestion(wanted, names),
                    all.bytes);
    puts(render_styled(styled(STYLE_PLAIN, value), false));
    json_decref(data);
}

static bool check(Expectation expectation, CellList cells) {
    bool holds = true;
    FOR_EACH(cell, cells) {
        const char *miss =
            expectation_applies(expectation, &cell) ? expectation_miss(expectation, &cell) : NULL;
        if (!miss)
            continue;
        holds = false;
        const char *message = formatted("specdemo: expected %s of %s [%s]\n  %s\n", expectation.text,
                                        cell.subject->signature, target_text(cell.target), miss);
        fputs(render_styled(styled(STYLE_PLAIN, message), false), stderr);
    }
    return holds;
}

int conclude(const Options *options, const Document *document, CellList cells) {
    FOR_EACH(expectation, options->expectations) {
        bool applies = false;
        FOR_EACH(cell, cells)
            applies |= expectation_applies(expectation, &cell);
        if (!applies)
            usage_error(
                "--expect %s checks nothing: no cell has '%s' as its kernel, type, level, math or CPU.",
                expectation.text, expectation.filter);
    }
    if (options->field)
        print_field(options->field, document->data);
    else
        print_document(options, document);
    fflush(stdout);
    bool all_hold = report_faults(cells);
    FOR_EACH(expectation, options->expectations)
        all_hold &= check(expectation, cells);
    return all_hold ? EXIT_SUCCESS : EXIT_FAILURE;
}
