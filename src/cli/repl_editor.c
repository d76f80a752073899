// libedit is loaded here and not linked, so that other commands start without it.
#include "src/cli/repl_editor.h"

#include "src/cli/repl_completion.h"

#include <dlfcn.h>
#include <glib.h>
#include <histedit.h>
#include <langinfo.h>
#include <locale.h>
#include <stdlib.h>
#include <unistd.h>

enum { HISTORY_SIZE = 1000 };

// clang-format off
#define LIBEDIT_FUNCTIONS(X) \
    X(el_init) X(el_set) X(el_source) X(el_gets) X(el_line) X(el_insertstr) X(el_deletestr) X(el_resize) \
    X(history_init) X(history)
// clang-format on

static struct {
#define X(name) __typeof__(name) *name;
    LIBEDIT_FUNCTIONS(X)
#undef X
} libedit;

static bool has_terminal, was_cancelled;
static EditLine *editor; // NULL where lines are read plainly
static History *entries;
static const char *history_path, *current_prompt;

static bool load_libedit(void) {
    void *library = dlopen("libedit.so.2", RTLD_LAZY); // Debian's name for it
    if (!library)
        library = dlopen("libedit.so.0", RTLD_LAZY);
    if (!library)
        return false;
#define X(name) libedit.name = (__typeof__(libedit.name))dlsym(library, #name);
    LIBEDIT_FUNCTIONS(X)
#undef X
    return true;
}

static const char *give_prompt(EditLine *line) {
    (void)line;
    return current_prompt;
}

static unsigned char on_cancel(EditLine *line, int key) {
    (void)line, (void)key;
    was_cancelled = true;
    fputs("^C", stdout);
    return CC_NEWLINE;
}

static unsigned char on_tab(EditLine *line, int key) {
    (void)key;
    const LineInfo *info = libedit.el_line(line);
    Completion completion = complete(formatted("%.*s", (int)(info->cursor - info->buffer), info->buffer));
    libedit.el_deletestr(line, (int)completion.erased);
    if (*completion.inserted)
        libedit.el_insertstr(line, completion.inserted);
    if (!completion.choices)
        return *completion.inserted ? CC_REFRESH : CC_REFRESH_BEEP;
    printf("\n%s\n", completion.choices);
    return CC_REDISPLAY;
}

static void load_history(void) {
    history_path = getenv("SPECDEMO_HISTORY");
    if (!history_path) {
        const char *folder = formatted("%s/specdemo", g_get_user_state_dir());
        g_mkdir_with_parents(folder, 0700);
        history_path = formatted("%s/history", folder);
    }
    HistEvent event;
    entries = libedit.history_init();
    libedit.history(entries, &event, H_SETSIZE, HISTORY_SIZE);
    libedit.history(entries, &event, H_SETUNIQUE, 1);
    libedit.history(entries, &event, H_LOAD, history_path);
    libedit.el_set(editor, EL_HIST, libedit.history, entries);
}

static void bind_keys(void) {
    libedit.el_set(editor, EL_EDITOR, "emacs");
    libedit.el_set(editor, EL_ADDFN, "complete", "Complete a name or a LaTeX symbol", on_tab);
    libedit.el_set(editor, EL_ADDFN, "cancel", "Drop the input", on_cancel);
    libedit.el_set(editor, EL_SETTY, "-d", "-intr", NULL); // while editing, Ctrl-C is a key
    static const char *const bindings[][2] = {{"^I", "complete"},
                                              {"^C", "cancel"},
                                              {"^R", "em-inc-search-prev"},
                                              {"^W", "ed-delete-prev-word"},
                                              {"\\e[3~", "ed-delete-next-char"}};
    for (size_t at = 0; at < COUNT_OF(bindings); at++)
        libedit.el_set(editor, EL_BIND, bindings[at][0], bindings[at][1], NULL);
    libedit.el_source(editor, NULL);
}

void editor_start(void) {
    has_terminal = isatty(STDIN_FILENO) && isatty(STDOUT_FILENO);
    if (!has_terminal)
        return;
    if (!load_libedit()) {
        fprintf(stderr, "specdemo: no line editing or history: %s\n", dlerror());
        return;
    }
    // Source is UTF-8 whatever the locale says.
    if (!setlocale(LC_CTYPE, "") || strcmp(nl_langinfo(CODESET), "UTF-8") != 0)
        setlocale(LC_CTYPE, "C.UTF-8");
    editor = libedit.el_init("specdemo", stdin, stdout, stderr);
    libedit.el_set(editor, EL_PROMPT, give_prompt);
    load_history();
    bind_keys();
}

bool editor_has_terminal(void) { return has_terminal; }

static LineEnding read_plainly(Text *text) {
    if (has_terminal)
        fputs(current_prompt, stdout);
    fflush(stdout);
    static char *line;
    static size_t capacity;
    ssize_t length = getline(&line, &capacity, stdin);
    if (length < 0)
        return LINE_END_OF_INPUT;
    text_add_bytes(text, line, (size_t)length);
    return LINE_ENTERED;
}

LineEnding editor_read_line(const char *prompt, Text *text) {
    current_prompt = prompt;
    if (!editor)
        return read_plainly(text);
    was_cancelled = false;
    libedit.el_resize(editor);
    libedit.el_set(editor, EL_PREP_TERM, 1); // before the prompt shows, so no key meets the old mode
    const char *line = libedit.el_gets(editor, &(int){0});
    if (was_cancelled || !line) {
        putchar('\n');
        return was_cancelled ? LINE_CANCELLED : LINE_END_OF_INPUT;
    }
    text_add(text, line);
    return LINE_ENTERED;
}

void editor_remember(const char *entry) {
    g_autofree char *trimmed = g_strchomp(g_strdup(entry));
    if (!editor || !*trimmed)
        return;
    HistEvent event;
    libedit.history(entries, &event, H_ENTER, trimmed);
    libedit.history(entries, &event, H_SAVE, history_path);
}
