// LLVM IR for reading. Its debug information only numbers sites, so none of it is shown.
#include "src/inspect/excerpt.h"
#include "src/inspect/reading.h"
#include "src/inspect/views.h"

#include <llvm-c/DebugInfo.h>
#include <string.h>

enum { LONGEST_WHOLE_FUNCTION = 45 };

static const char *printed(const Emitted *emitted, bool whole_module) {
    LLVMModuleRef copy = LLVMCloneModule(emitted->module);
    LLVMStripModuleDebugInfo(copy);
    char *message = whole_module ? LLVMPrintModuleToString(copy)
                                 : LLVMPrintValueToString(LLVMGetNamedFunction(copy, emitted->name));
    const char *text = formatted("%s", message);
    LLVMDisposeMessage(message);
    LLVMDisposeModule(copy);
    return text;
}

Styled llvm_raw(const Emitted *emitted) { return styled(STYLE_PLAIN, printed(emitted, true)); }

// Without the references to comments, metadata and attribute groups, which are not shown.
static Line tidied(const char *line) {
    static GRegex *clutter;
    if (!clutter)
        clutter = g_regex_new("\\s*;.*|, ![\\w.]+ !\\d+| #\\d+| protected| local_unnamed_addr", 0, 0, NULL);
    g_autofree char *text = g_regex_replace_literal(clutter, line, -1, 0, "", 0, NULL);
    bool is_key = strstr(text, "= fadd ") || strstr(text, "= fmul ") || strstr(text, "= add <");
    return (Line){.text = styled(STYLE_PLAIN, text), .is_key = is_key};
}

LineList llvm_lines(const char *text) {
    g_auto(GStrv) texts = g_strsplit(text, "\n", -1);
    LineList lines = {0};
    for (char **each = texts; *each; each++) {
        Line line = tidied(*each);
        if (line.text.text.length)
            PUSH(lines, line);
    }
    return lines;
}

static void add_omission(Styled *out, size_t count, const char *where) {
    if (count)
        styled_add(out, STYLE_FAINT, "  ; ... %s %s the loop left out\n", counted(count, "line"), where);
}

Styled llvm_clean(const Emitted *emitted, const Cycle *cycle) {
    LineList all = llvm_lines(printed(emitted, false));
    LineList loop = {0};
    size_t before = 0;
    size_t labels = 0;
    for (size_t at = 1; cycle && at + 1 < all.count; at++) { // between the braces
        labels += g_str_has_suffix(all.items[at].text.text.bytes, ":");
        if (labels && cycle->contains[labels - 1])
            PUSH(loop, all.items[at]);
        before += !loop.count;
    }
    Styled out = {0};
    if (!cycle || all.count <= LONGEST_WHOLE_FUNCTION) {
        add_lines(&out, all);
        return out;
    }
    add_lines(&out, (LineList){all.items, 1, 1});
    add_omission(&out, before, "before");
    add_lines(&out, excerpt(loop, "  ;"));
    add_omission(&out, all.count - loop.count - before - 2, "after");
    styled_add(&out, STYLE_PLAIN, "}\n");
    return out;
}
