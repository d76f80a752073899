#include "src/syntax/operators.h"

#include "ir/heap.h"

#include <string.h>

#define SYNTAX(text, level) {text, PRECEDENCE_##level, .is_syntax = true}
#define INFIX(text, level) {text, PRECEDENCE_##level, .is_syntax = false}
#define UPDATING(text, level) {text, PRECEDENCE_##level, .updates = true}
#define PREFIX(text) {text, PRECEDENCE_NONE, .is_prefix = true}

// An operator comes before those that it starts with.
static const Operator operators[] = {INFIX("===", COMPARISON),
                                     INFIX("==", COMPARISON),
                                     INFIX("=>", PAIR),
                                     SYNTAX("=", ASSIGN),
                                     {"+", PRECEDENCE_PLUS, .is_prefix = true, .updates = true},
                                     SYNTAX("->", NONE),
                                     {"-", PRECEDENCE_PLUS, .is_prefix = true, .updates = true},
                                     UPDATING("*", TIMES),
                                     SYNTAX("::", NONE),
                                     INFIX(":", RANGE),
                                     SYNTAX("...", NONE),
                                     INFIX("..", RANGE),
                                     SYNTAX(".", NONE),
                                     UPDATING("//", RATIONAL),
                                     UPDATING("/", TIMES),
                                     INFIX("!==", COMPARISON),
                                     INFIX("!=", COMPARISON),
                                     PREFIX("!"),
                                     UPDATING("<<", SHIFT),
                                     INFIX("<=", COMPARISON),
                                     INFIX("<:", COMPARISON),
                                     INFIX("<", COMPARISON),
                                     UPDATING(">>>", SHIFT),
                                     UPDATING(">>", SHIFT),
                                     INFIX(">=", COMPARISON),
                                     INFIX(">:", COMPARISON),
                                     INFIX(">", COMPARISON),
                                     SYNTAX("&&", AND),
                                     UPDATING("&", TIMES),
                                     SYNTAX("||", OR),
                                     INFIX("|>", PIPE),
                                     UPDATING("|", PLUS),
                                     SYNTAX("?", TERNARY),
                                     UPDATING("^", POWER),
                                     UPDATING("%", TIMES),
                                     UPDATING("\\", TIMES),
                                     PREFIX("~"),
                                     SYNTAX("$", NONE),
                                     UPDATING("÷", TIMES),
                                     UPDATING("⊻", PLUS),
                                     PREFIX("√"),
                                     PREFIX("∛"),
                                     PREFIX("∜"),
                                     PREFIX("¬"),
                                     INFIX("≤", COMPARISON),
                                     INFIX("≥", COMPARISON),
                                     INFIX("≠", COMPARISON),
                                     INFIX("≈", COMPARISON),
                                     INFIX("≉", COMPARISON),
                                     INFIX("≡", COMPARISON),
                                     INFIX("≢", COMPARISON),
                                     INFIX("∈", COMPARISON),
                                     INFIX("∉", COMPARISON),
                                     INFIX("∋", COMPARISON),
                                     INFIX("∌", COMPARISON),
                                     INFIX("⊆", COMPARISON),
                                     INFIX("⊈", COMPARISON),
                                     INFIX("⊂", COMPARISON),
                                     INFIX("⊇", COMPARISON),
                                     INFIX("⊃", COMPARISON),
                                     INFIX("⊊", COMPARISON),
                                     INFIX("≺", COMPARISON),
                                     INFIX("≻", COMPARISON),
                                     INFIX("≅", COMPARISON),
                                     INFIX("≃", COMPARISON),
                                     INFIX("∝", COMPARISON),
                                     INFIX("⟂", COMPARISON),
                                     INFIX("∥", COMPARISON),
                                     INFIX("⊕", PLUS),
                                     INFIX("⊖", PLUS),
                                     INFIX("⊞", PLUS),
                                     INFIX("⊟", PLUS),
                                     INFIX("∪", PLUS),
                                     INFIX("∨", PLUS),
                                     INFIX("⊔", PLUS),
                                     INFIX("⊽", PLUS),
                                     {"±", PRECEDENCE_PLUS, .is_prefix = true},
                                     {"∓", PRECEDENCE_PLUS, .is_prefix = true},
                                     INFIX("∘", TIMES),
                                     INFIX("⋅", TIMES),
                                     INFIX("×", TIMES),
                                     INFIX("⊗", TIMES),
                                     INFIX("⊘", TIMES),
                                     INFIX("⊙", TIMES),
                                     INFIX("⊚", TIMES),
                                     INFIX("⊛", TIMES),
                                     INFIX("⊠", TIMES),
                                     INFIX("⊡", TIMES),
                                     INFIX("∩", TIMES),
                                     INFIX("∧", TIMES),
                                     INFIX("⊓", TIMES),
                                     INFIX("⊼", TIMES),
                                     INFIX("⋆", TIMES),
                                     INFIX("∗", TIMES),
                                     INFIX("∙", TIMES),
                                     INFIX("⋄", TIMES),
                                     INFIX("↑", POWER),
                                     INFIX("↓", POWER)};

static const Operator words[] = {INFIX("in", COMPARISON), INFIX("isa", COMPARISON)};

const Operator *operator_at(const char *text) {
    for (size_t at = 0; at < COUNT_OF(operators); at++)
        if (operators[at].text[0] == text[0] &&
            !strncmp(text, operators[at].text, strlen(operators[at].text)))
            return &operators[at];
    return NULL;
}

const Operator *operator_named(const char *name) {
    for (size_t at = 0; at < COUNT_OF(words); at++)
        if (!strcmp(name, words[at].text))
            return &words[at];
    const Operator *found = operator_at(name);
    return found && !strcmp(found->text, name) ? found : NULL;
}
