#include "src/cli/reflection.h"

#include "src/engine/engine.h"
#include "src/inspect/stages.h"
#include "src/report/document.h"
#include "src/runtime/introspection.h"

static const Target *running_target;
static bool stdout_has_color;

// Assembly quotes its source in faint comments after the instructions.
static Styled without_quotes(Styled code) {
    const char *text = text_string(&code.text);
    Styled out = {0};
    size_t done = 0;
    FOR_EACH(run, code.runs) {
        size_t padded = run.start;
        while (padded > done && text[padded - 1] == ' ')
            padded--;
        bool is_quote = run.style == STYLE_FAINT && padded && text[padded - 1] != '\n';
        styled_add(&out, STYLE_PLAIN, "%.*s", (int)((is_quote ? padded : run.start) - done), text + done);
        if (!is_quote)
            styled_add(&out, run.style, "%.*s", (int)(run.end - run.start), text + run.start);
        done = run.end;
    }
    styled_add(&out, STYLE_PLAIN, "%s", text + done);
    return out;
}

static const char *listing_for(ListingRequest request) {
    Stage stage = STAGE_SOURCE;
    while (!symbol_is(request.stage, stage_names[stage]))
        stage++;
    Styled code = stage_listing(engine_specialize(request.signature), running_target, stage, VIEW_CLEAN,
                                request.is_att ? SYNTAX_ATT : SYNTAX_INTEL);
    if (stage == STAGE_ASM && !request.quotes_source)
        code = without_quotes(code);
    return render_styled(code, stdout_has_color && request.is_for_stdout);
}

void reflection_start(const Target *target, bool in_color) {
    running_target = target;
    stdout_has_color = in_color;
    list_code = listing_for;
}
