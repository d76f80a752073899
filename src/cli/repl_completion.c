#include "src/cli/repl_completion.h"

#include "ir/module.h"
#include "ir/value.h"
#include "src/prelude/index.h"

#include <glib.h>

// Each is a name, a space and its character.
static const char *const latex_symbols[] = {
    "alpha α",   "beta β",     "gamma γ", "delta δ", "epsilon ϵ", "varepsilon ε", "zeta ζ",     "eta η",
    "theta θ",   "vartheta ϑ", "iota ι",  "kappa κ", "lambda λ",  "mu μ",         "nu ν",       "xi ξ",
    "pi π",      "rho ρ",      "sigma σ", "tau τ",   "upsilon υ", "phi ϕ",        "varphi φ",   "chi χ",
    "psi ψ",     "omega ω",    "Gamma Γ", "Delta Δ", "Theta Θ",   "Lambda Λ",     "Xi Ξ",       "Pi Π",
    "Sigma Σ",   "Phi Φ",      "Psi Ψ",   "Omega Ω", "euler ℯ",   "ell ℓ",        "hbar ħ",     "infty ∞",
    "partial ∂", "nabla ∇",    "sum ∑",   "prod ∏",  "int ∫",     "prime ′",      "sqrt √",     "cbrt ∛",
    "approx ≈",  "napprox ≉",  "le ≤",    "leq ≤",   "ge ≥",      "geq ≥",        "ne ≠",       "neq ≠",
    "equiv ≡",   "nequiv ≢",   "in ∈",    "notin ∉", "ni ∋",      "subseteq ⊆",   "supseteq ⊇", "cup ∪",
    "cap ∩",     "circ ∘",     "cdot ⋅",  "times ×", "div ÷",     "pm ±",         "xor ⊻",      "oplus ⊕",
    "otimes ⊗",  "to →",       "_0 ₀",    "_1 ₁",    "_2 ₂",      "_3 ₃",         "_4 ₄",       "_5 ₅",
    "_6 ₆",      "_7 ₇",       "_8 ₈",    "_9 ₉",    "_i ᵢ",      "_j ⱼ",         "_k ₖ",       "_n ₙ",
    "_t ₜ",      "_x ₓ",       "^0 ⁰",    "^1 ¹",    "^2 ²",      "^3 ³",         "^4 ⁴",       "^5 ⁵",
    "^6 ⁶",      "^7 ⁷",       "^8 ⁸",    "^9 ⁹",    "^n ⁿ",      "^T ᵀ"};

typedef LIST(const char *) Words;

static void offer(Words *choices, const char *typed, const char *word) {
    if (g_str_has_prefix(word, typed))
        PUSH(*choices, word);
}

static int compare_words(const void *left, const void *right) {
    return strcmp(*(const char *const *)left, *(const char *const *)right);
}

// Inserts what all the choices have in common after what was typed, or else lists them.
static Completion choose(const char *typed, Words choices) {
    if (!choices.count)
        return (Completion){.inserted = ""};
    qsort((void *)choices.items, choices.count, sizeof *choices.items, compare_words);
    const char *first = choices.items[0];
    const char *shared = first + strlen(typed);
    while (*shared && !strncmp(first, LAST(choices), (size_t)(g_utf8_next_char(shared) - first)))
        shared = g_utf8_next_char(shared);
    const char *inserted = formatted("%.*s", (int)(shared - first - strlen(typed)), first + strlen(typed));
    if (*inserted || !strcmp(first, LAST(choices)))
        return (Completion){.inserted = inserted};
    Text list = {0};
    for (size_t at = 0; at < choices.count; at++)
        if (!at || strcmp(choices.items[at], choices.items[at - 1]) != 0)
            text_format(&list, "%s  ", choices.items[at]);
    return (Completion){.inserted = "", .choices = text_string(&list)};
}

static Completion complete_symbol(const char *typed) {
    Words choices = {0};
    for (size_t at = 0; at < COUNT_OF(latex_symbols); at++) {
        const char *space = strchr(latex_symbols[at], ' ');
        const char *name = formatted("%.*s", (int)(space - latex_symbols[at]), latex_symbols[at]);
        if (!strcmp(name, typed))
            return (Completion){.erased = strlen(typed) + 1, .inserted = space + 1};
        offer(&choices, typed, name);
    }
    return choose(typed, choices);
}

static bool is_in_use(const char *package) {
    FOR_EACH(used, main_module->used)
        if (symbol_is(used->name, package))
            return true;
    return false;
}

static Completion complete_name(const char *typed) {
    Words choices = {0};
    for (size_t at = 0; at < main_module->bindings.capacity; at++) {
        const Binding *binding = main_module->bindings.entries[at].item;
        if (binding && binding->value)
            offer(&choices, typed, binding->name->bytes);
    }
    for (const LibraryEntry *entry = library_entries; entry < library_entries + library_entry_count; entry++)
        if (entry->kind == LIBRARY_EXPORT && is_in_use(library_files[entry->file].package))
            offer(&choices, typed, entry->key);
    return choose(typed, choices);
}

static bool is_name_character(gunichar character) {
    return g_unichar_isalnum(character) || character == '_' || character == '!';
}

Completion complete(const char *line) {
    const char *backslash = strrchr(line, '\\');
    if (backslash && !backslash[1 + strspn(backslash + 1, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "_^")])
        return complete_symbol(backslash + 1);
    const char *word = line + strlen(line);
    while (word > line && is_name_character(g_utf8_get_char(g_utf8_prev_char(word))))
        word = g_utf8_prev_char(word);
    word += strspn(word, "!" G_CSET_DIGITS); // `!done` and `2x` end in shorter names
    return *word ? complete_name(word) : (Completion){.inserted = "    "};
}
