// The lowered code with what inference found, and a mark on each type that is not concrete.
#include "ir/describe.h"
#include "ir/print.h"
#include "ir/value.h"
#include "src/inspect/views.h"

typedef enum { TYPING_CONCRETE, TYPING_HARMLESS, TYPING_UNION, TYPING_UNKNOWN } Typing;

static Typing typing_of(Type *type, const Slot *slot) {
    if (type == types.box) // a captured variable, whose contents have no type
        return TYPING_UNKNOWN;
    if (type == types.bottom || type_is_leaf(type))
        return TYPING_CONCRETE;
    size_t values = 0;
    for (size_t at = 0; at < type_member_count(type); at++) {
        if (!type_is_leaf(type_member(type, at)))
            return TYPING_UNKNOWN;
        values += type_member(type, at) != types.nothing;
    }
    return slot && slot->is_iterator && values == 1 ? TYPING_HARMLESS : TYPING_UNION;
}

// print_code hands back the text that it was given, which is the first field of a Styled.
static void annotate(Text *text, Type *type, const Slot *slot) {
    static const struct {
        Style style;
        const char *mark;
    } looks[] = {[TYPING_CONCRETE] = {STYLE_FAINT, ""},
                 [TYPING_HARMLESS] = {STYLE_NOTABLE, "  ← harmless"},
                 [TYPING_UNION] = {STYLE_BAD, "  ← UNSTABLE"},
                 [TYPING_UNKNOWN] = {STYLE_BAD, "  ← UNSTABLE"}};
    Typing typing = typing_of(type, slot);
    styled_add((Styled *)text, looks[typing].style, "::%s%s", type_text(type), looks[typing].mark);
}

// A slot that the compiler made and nothing stores in says nothing.
static bool is_listed(const Code *code, size_t slot) {
    return slot && code->slots.items[slot].type && code->slots.items[slot].type != types.bottom;
}

Styled warntype_code(const Instance *instance) {
    const Code *code = instance->inferred;
    Styled out = {0};
    const char *heading = NULL;
    for (size_t at = 0; at < code->slots.count; at++) {
        const char *own = at < code->param_count ? "Arguments" : "Locals";
        if (!is_listed(code, at))
            continue;
        if (own != heading)
            styled_add(&out, STYLE_PLAIN, "%s\n", heading = own);
        styled_add(&out, STYLE_PLAIN, "    %s", slot_name(code, at));
        annotate(&out.text, code->slots.items[at].type, &code->slots.items[at]);
        styled_add(&out, STYLE_PLAIN, "\n");
    }
    styled_add(&out, STYLE_PLAIN, "Body");
    annotate(&out.text, instance->result.type, NULL);
    styled_add(&out, STYLE_PLAIN, "\n");
    print_code(&out.text, code, (PrintOptions){.annotate = annotate});
    return out;
}

typedef struct {
    Typing worst;
    Text culprits; // as "s is Any, ..."
    Table named;
} Findings;

static void find(Findings *findings, Type *type, const Slot *slot, const void *thing, const char *name) {
    Typing typing = typing_of(type, slot);
    findings->worst = MAX(findings->worst, typing);
    if (typing <= TYPING_HARMLESS || !name || map_get(&findings->named, thing))
        return;
    map_put(&findings->named, thing, (void *)name);
    text_format(&findings->culprits, "%s%s is %s", findings->culprits.length ? "; " : "", name,
                type_text(type));
}

static Findings findings_of(const Instance *instance) {
    const Code *code = instance->inferred;
    Findings findings = {0};
    FOR_EACH(block, code->blocks)
        FOR_EACH(instr, block->instrs) {
            if (instr->op == OP_LOAD_GLOBAL && instr->type && !instr->constant)
                find(&findings, instr->type, NULL, instr->binding,
                     formatted("the global %s", instr->binding->name->bytes));
            if (instr->op == OP_CALL)
                FOR_EACH(arg, instr->args)
                    if (arg->op != OP_CONSTANT && arg->type && !arg->constant && arg->op != OP_LOAD)
                        find(&findings, arg->type, NULL, NULL, NULL);
        }
    for (size_t at = 0; at < code->slots.count; at++) {
        const Slot *slot = &code->slots.items[at];
        if (is_listed(code, at))
            find(&findings, slot->type, slot, slot, slot->name ? slot->name->bytes : NULL);
    }
    find(&findings, instance->result.type, NULL, instance, "the result");
    return findings;
}

bool is_type_stable(const Instance *instance) { return findings_of(instance).worst <= TYPING_HARMLESS; }

Styled warntype_reading(const Instance *instance) {
    static const char *const consequences[] = {
        [TYPING_CONCRETE] = "",
        [TYPING_HARMLESS] = " The harmless union is how iterate says that a loop is done; it costs nothing.",
        [TYPING_UNION] = " A small union needs no box, but costs a branch wherever it is used.",
        [TYPING_UNKNOWN] = " Such values are boxed, and calls on them are dispatched at run time."};
    Findings findings = findings_of(instance);
    Styled out = {0};
    if (instance->result.type == types.bottom) {
        styled_add(&out, STYLE_NOTABLE, "Never returns");
        styled_add(&out, STYLE_PLAIN, ": Union{} is the type of a call that throws or runs forever.");
        return out;
    }
    if (findings.worst <= TYPING_HARMLESS) {
        styled_add(&out, STYLE_GOOD, "Type-stable");
        styled_add(&out, STYLE_PLAIN, ": every variable has one concrete type.");
    } else {
        styled_add(&out, STYLE_BAD, "Type-unstable");
        styled_add(&out, STYLE_PLAIN, ": %s.",
                   findings.culprits.length ? findings.culprits.bytes : "see the values that are marked");
    }
    styled_add(&out, STYLE_PLAIN, "%s", consequences[findings.worst]);
    return out;
}
