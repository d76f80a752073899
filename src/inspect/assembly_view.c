// Assembly for reading: no directives, short labels, and the source beside it.
#include "src/inspect/excerpt.h"
#include "src/inspect/instructions.h"
#include "src/inspect/reading.h"
#include "src/inspect/views.h"

#include <string.h>

enum { NARROWEST_MNEMONIC = 7, COMMENT_COLUMN = 24, WIDEST_COMMENT_COLUMN = 56, LONGEST_QUOTE = 60 };

typedef struct {
    const MachineCode *code;
    const MachineLoop *loop; // NULL for the whole function
    const char *comment;
    Table names; // by the hash of LLVM's label
    size_t labels, errors;
    LIST(const MachineConstant *) constants; // that were mentioned
} Page;

static const char *comment_mark(const MachineCode *code) {
    if (code->assembly.architecture == ARCH_AARCH64)
        return "//";
    return code->assembly.architecture == ARCH_X86_64 && code->compiled->syntax == SYNTAX_INTEL ? ";" : "#";
}

static bool is_shown(const Page *page, size_t block) {
    return !page->loop || page->loop->cycle->contains[block];
}

static const char *new_name(Page *page, const char *label) {
    const Assembly *assembly = &page->code->assembly;
    for (size_t at = 0; at < assembly->constants.count; at++)
        if (!strcmp(assembly->constants.items[at].label, label)) {
            PUSH(page->constants, &assembly->constants.items[at]);
            return formatted("C%zu", page->constants.count);
        }
    FOR_EACH(block, assembly->blocks)
        if (block.label && block.is_error_path && !strcmp(block.label, label))
            return formatted("error%zu", ++page->errors);
    return g_str_has_prefix(label, ".LBB") ? formatted("L%zu", ++page->labels) : label;
}

// Labels are numbered as they are first needed, so they do not depend on code that is not shown.
static const char *short_name(Page *page, const char *label, size_t length) {
    const char *name = table_find(&page->names, hash_bytes(label, length), NULL, NULL);
    if (!name) {
        name = new_name(page, formatted("%.*s", (int)length, label));
        table_add(&page->names, hash_bytes(label, length), (void *)name);
    }
    return name;
}

static const char *with_short_names(Page *page, const char *operands) {
    Text out = {0};
    for (const char *at = operands; *at;) {
        size_t length = MAX(symbol_length(at), 1);
        if (g_str_has_prefix(at, ".L"))
            text_add(&out, short_name(page, at, length));
        else
            text_add_bytes(&out, at, length);
        at += length;
    }
    return text_string(&out);
}

static bool is_jumped_to(const Page *page, size_t block) {
    const Assembly *assembly = &page->code->assembly;
    if (!assembly->blocks.items[block].label)
        return false;
    FOR_EACH(from, assembly->graph.predecessors[block])
        if (is_shown(page, from))
            return true;
    return false;
}

static const char *quoted_line(const Site *site) {
    const char *text = line_text(site);
    if (!g_utf8_validate(text, -1, NULL) || g_utf8_strlen(text, -1) <= LONGEST_QUOTE)
        return text;
    return formatted("%.*s...", (int)(g_utf8_offset_to_pointer(text, LONGEST_QUOTE) - text), text);
}

// The user's line behind an instruction. In the library's own loops, the library's line.
static const Site *site_behind(const Page *page, const MachineInstr *instr) {
    const Site *site = site_of_line(&page->code->compiled->emitted, instr->debug_line);
    const Site *own = site_in_user_source(site);
    const Site *loop = page->loop ? page->loop->source->site : NULL;
    if (own && (!loop || !loop->span.source->is_library || own != site_in_user_source(loop)))
        return own;
    while (site && site->caller != (loop ? loop->caller : NULL))
        site = site->caller;
    return site;
}

static Line instr_line(Page *page, const MachineInstr *instr, int mnemonic_width) {
    Line line = {.is_key = page->loop && !strcmp(instr->mnemonic, page->loop->key),
                 .site = site_behind(page, instr)};
    Style style = !line.is_key ? STYLE_PLAIN : loop_is_vectorized(page->loop) ? STYLE_GOOD : STYLE_NOTABLE;
    styled_add(&line.text, STYLE_PLAIN, "    ");
    styled_add(&line.text, style, "%s", instr->mnemonic);
    if (*instr->operands)
        styled_add(&line.text, STYLE_PLAIN, "%*s %s", mnemonic_width - (int)strlen(instr->mnemonic), "",
                   with_short_names(page, instr->operands));
    return line;
}

// Each source line is quoted once, beside the first instruction that comes from it.
static LineList with_quotes(const Page *page, LineList lines) {
    size_t column = COMMENT_COLUMN;
    Table quoted = {0};
    for (size_t at = 0; at < lines.count; at++) {
        const Site *site = lines.items[at].site;
        uint64_t hash = site ? hash_mix((uintptr_t)site->span.source, span_line(site->span)) : 0;
        if (!site || table_find(&quoted, hash, NULL, NULL)) {
            lines.items[at].site = NULL;
            continue;
        }
        table_add(&quoted, hash, (void *)site);
        column = MIN(MAX(column, lines.items[at].text.text.length), WIDEST_COMMENT_COLUMN);
    }
    for (size_t at = 0; at < lines.count; at++) {
        Styled *text = &lines.items[at].text;
        if (!lines.items[at].site)
            continue;
        styled_add(text, STYLE_PLAIN, "%*s", (int)(column - MIN(column, text->text.length)) + 2, "");
        styled_add(text, STYLE_FAINT, "%s %s", page->comment, quoted_line(lines.items[at].site));
    }
    return lines;
}

static LineList lines_of(Page *page) {
    const Assembly *assembly = &page->code->assembly;
    int mnemonic_width = NARROWEST_MNEMONIC;
    for (size_t at = 0; at < assembly->blocks.count; at++) {
        const MachineBlock *block = &assembly->blocks.items[at];
        if (!is_shown(page, at))
            continue;
        if (is_jumped_to(page, at))
            with_short_names(page, block->label);
        FOR_EACH(instr, block->instrs)
            mnemonic_width = MAX(mnemonic_width, (int)strlen(instr.mnemonic));
    }
    LineList lines = {0};
    for (size_t at = 0; at < assembly->blocks.count; at++) {
        const MachineBlock *block = &assembly->blocks.items[at];
        if (!is_shown(page, at))
            continue;
        if (is_jumped_to(page, at))
            PUSH(lines,
                 (Line){.text = styled(STYLE_PLAIN, formatted("%s:", with_short_names(page, block->label)))});
        FOR_EACH(instr, block->instrs)
            PUSH(lines, instr_line(page, &instr, mnemonic_width));
    }
    return lines;
}

static void add_constants(Styled *out, const Page *page) {
    Text values = {0};
    for (size_t at = 0; at < page->constants.count; at++)
        if (page->constants.items[at]->value)
            text_format(&values, "%sC%zu = %s", values.length ? "; " : "", at + 1,
                        page->constants.items[at]->value);
    if (values.length)
        styled_add(out, STYLE_FAINT, "    %s %s\n", page->comment, values.bytes);
}

Styled assembly_clean(const MachineCode *code) {
    Page page = {.code = code, .comment = comment_mark(code)};
    Styled out = {0};
    styled_add(&out, STYLE_PLAIN, "%s:\n", code->compiled->emitted.name);
    add_lines(&out, with_quotes(&page, lines_of(&page)));
    add_constants(&out, &page);
    return out;
}

Styled assembly_loop(const LoopVerdict *verdict) {
    Page page = {.code = verdict->code, .loop = verdict->loop, .comment = comment_mark(verdict->code)};
    size_t counts[2] = {0}; // outside the loop, and inside
    for (size_t at = 0; at < page.code->assembly.blocks.count; at++)
        counts[is_shown(&page, at)] += page.code->assembly.blocks.items[at].instrs.count;
    Styled out = {0};
    styled_add(&out, STYLE_FAINT, "%s loop at %s: %s; %zu outside it are left out\n", page.comment,
               place_text(verdict->loop->source->site), counted(counts[true], "instruction"), counts[false]);
    add_lines(&out, with_quotes(&page, excerpt(lines_of(&page), formatted("    %s", page.comment))));
    add_constants(&out, &page);
    return out;
}
