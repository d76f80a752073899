#include "src/inspect/assembly.h"

#include "src/inspect/compiled.h"
#include "src/inspect/instructions.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    Assembly assembly;
    const char *function; // the one that is wanted
    size_t debug_line;
    bool in_function, in_constant;
    LIST(const char *) tables; // lines of data that hold labels
} Reader;

size_t symbol_length(const char *text) {
    size_t length = 0;
    while (g_ascii_isalnum(text[length]) || text[length] == '_' || text[length] == '.')
        length++;
    return length;
}

static char *next_line(const char **text) {
    size_t length = strcspn(*text, "\n");
    char *line = memcpy(heap_alloc(length + 1), *text, length);
    *text += length + ((*text)[length] != '\0');
    return line;
}

// Cuts the comment off, and returns it.
static char *cut_comment(char *line, const char *mark) {
    char *start = strstr(line, mark);
    if (!start)
        return line + strlen(line);
    *start = '\0';
    return g_strstrip(start + strlen(mark));
}

static void begin_block(Reader *reader, const char *label, const char *comment) {
    PUSH(reader->assembly.blocks,
         (MachineBlock){.label = label, .origin = *comment == '%' ? comment + 1 : ""});
}

static void read_label(Reader *reader, const char *label, const char *comment) {
    reader->in_constant = g_str_has_prefix(label, ".LCPI");
    if (reader->in_constant)
        PUSH(reader->assembly.constants, (MachineConstant){label, NULL});
    else if (g_str_has_prefix(label, ".LBB") && reader->in_function)
        begin_block(reader, label, comment);
    else if (g_str_has_prefix(label, ".Lfunc_end"))
        reader->in_function = false;
    else // a name that is not plain ASCII is in quotes
        reader->in_function |=
            !strcmp(label, reader->function) || !strcmp(label, formatted("\"%s\"", reader->function));
}

// A comment gives the value of a float, as in "double 1", and the decimal value of nothing else.
static void read_constant(MachineConstant *constant, const char *operands, const char *comment) {
    const char *space = strchr(comment, ' ');
    const char *value = space ? space + 1 : operands;
    if (!constant->value)
        constant->value = value;
    else if (strcmp(constant->value, value) != 0 && !strchr(constant->value, ','))
        constant->value = formatted("%s, %s, ...", constant->value, value);
}

static void read_statement(Reader *reader, char *line, const char *comment) {
    char *operands = line + strcspn(line, " \t");
    if (*operands)
        *operands++ = '\0';
    operands = g_strdelimit(g_strchug(operands), "\t", ' ');
    if (!strcmp(line, ".loc"))
        reader->debug_line = strtoul(operands + strcspn(operands, " "), NULL, 10);
    else if (*line != '.' && reader->in_function && reader->assembly.blocks.count)
        PUSH(LAST(reader->assembly.blocks).instrs, (MachineInstr){line, operands, reader->debug_line});
    else if (strstr(operands, ".LBB"))
        PUSH(reader->tables, operands);
    else if (reader->in_constant && *comment && !strstr(comment, "Begin function"))
        read_constant(&LAST(reader->assembly.constants), operands, comment);
}

static void read_line(Reader *reader, char *line) {
    const char *mark = reader->assembly.architecture == ARCH_AARCH64 ? "//" : "#";
    char *comment = cut_comment(line, mark);
    g_strstrip(line);
    if (g_str_has_prefix(comment, "%bb.") && reader->in_function)
        begin_block(reader, NULL, cut_comment(comment, mark));
    else if (g_str_has_suffix(line, ":"))
        read_label(reader, g_strdelimit(line, ":", '\0'), comment);
    else if (*line)
        read_statement(reader, line, comment);
}

static void connect_to_label(Assembly *assembly, const Table *labels, size_t from, const char *operands) {
    const char *label = strstr(operands, ".LBB");
    const MachineBlock *to =
        label ? table_find(labels, hash_bytes(label, symbol_length(label)), NULL, NULL) : NULL;
    if (to)
        flow_graph_connect(&assembly->graph, from, (size_t)(to - assembly->blocks.items));
}

static void connect_blocks(Reader *reader) {
    Assembly *assembly = &reader->assembly;
    size_t count = assembly->blocks.count;
    assembly->graph = flow_graph_new(count);
    Table labels = {0};
    for (MachineBlock *block = assembly->blocks.items; block < assembly->blocks.items + count; block++)
        if (block->label)
            table_add(&labels, hash_bytes(block->label, strlen(block->label)), block);
    bool *returns = NEW_ARRAY(bool, count);
    for (size_t at = 0; at < count; at++) {
        const MachineBlock *block = &assembly->blocks.items[at];
        Flow flow = FLOW_ON;
        FOR_EACH(instr, block->instrs) {
            flow = instr_flow(&instr, assembly->architecture);
            connect_to_label(assembly, &labels, at, instr.operands);
        }
        if (flow == FLOW_JUMP && !strstr(LAST(block->instrs).operands, ".LBB"))
            FOR_EACH(entry, reader->tables)
                connect_to_label(assembly, &labels, at, entry);
        returns[at] = flow == FLOW_RETURN;
        bool throws = g_str_has_prefix(block->origin, THROWING_BLOCK);
        if (flow != FLOW_JUMP && flow != FLOW_RETURN && !throws && at + 1 < count)
            flow_graph_connect(&assembly->graph, at, at + 1);
    }
    flow_graph_find_cycles(&assembly->graph);
    flow_graph_mark_backwards(&assembly->graph, returns);
    for (size_t at = 0; at < count; at++)
        assembly->blocks.items[at].is_error_path = returns[0] && !returns[at];
}

Assembly assembly_parse(const char *text, const char *function, Architecture architecture) {
    Reader reader = {.assembly = {.architecture = architecture}, .function = function};
    while (*text && !g_str_has_prefix(text, "\t.section\t.debug_"))
        read_line(&reader, next_line(&text));
    connect_blocks(&reader);
    return reader.assembly;
}

const char *assembly_without_debug(const char *text) {
    static const char *const dropped[] = {"\t.loc\t", "\t.file\t", ".Ltmp", ".Lfunc_begin",
                                          "\t.cfi_sections"};
    Text out = {0};
    bool in_debug_section = false;
    while (*text) {
        const char *line = next_line(&text);
        if (g_str_has_prefix(line, "\t.section"))
            in_debug_section = strstr(line, ".debug_");
        bool is_dropped = in_debug_section;
        for (size_t at = 0; at < COUNT_OF(dropped); at++)
            is_dropped |= g_str_has_prefix(line, dropped[at]);
        if (!is_dropped)
            text_format(&out, "%s\n", line);
    }
    return text_string(&out);
}

const char *assembly_renamed(const char *definitions, const char *text, const char *suffix) {
    Text out = {0};
    for (const char *at = text; *at;) {
        size_t length = symbol_length(at);
        bool is_renamed =
            g_str_has_prefix(at, ".L") ||
            (length && strstr(definitions, formatted("\t.type\t%.*s,@function", (int)length, at)));
        text_add_bytes(&out, at, MAX(length, 1));
        text_add(&out, is_renamed ? suffix : "");
        at += MAX(length, 1);
    }
    return text_string(&out);
}

bool assembly_has(const Assembly *assembly, const Cycle *cycle, const char *mnemonic) {
    for (size_t at = 0; at < assembly->blocks.count; at++)
        FOR_EACH(instr, assembly->blocks.items[at].instrs)
            if ((!cycle || cycle->contains[at]) && !g_ascii_strcasecmp(instr.mnemonic, mnemonic))
                return true;
    return false;
}
