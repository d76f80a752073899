#include "src/inspect/instructions.h"

#include <glib.h>
#include <string.h>

// Each is a list of patterns for a mnemonic, in which `*` stands for any letters and `?` for one.
typedef struct {
    const char *returns, *jumps, *branches, *calls;
    const char *control, *moves, *floats;
    const char *vectors; // that are such whatever their operands
} Spellings;

static const Spellings spellings[ARCH_COUNT] = {
    [ARCH_X86_64] = {"ret retq", "jmp jmpq", "j*", "call callq",
                     "cmp* test* push* pop popq nop* vzeroupper kortest*",
                     "mov* vmov* *broadcast* *extr* *insert* *pinsr* *shuf* *unpck* vperm* *pmov* kmov* "
                     "*xorps *xorpd",
                     "*ss *sd *sh *ps *pd *ph",
                     "*ps *pd *ph vp* padd* psub* pmul* pand* por pxor pcmp* pmin* pmax* psl* psr* "
                     "*movdq*"},
    [ARCH_AARCH64] = {"ret", "b br", "b.* cbz cbnz tbz tbnz", "bl blr",
                      "cmp cmn tst ccmp subs nop while* ptrue",
                      "ld* st* mov* fmov dup adr* ext zip* uzp* ins", "f*", ""},
    [ARCH_RISCV64] =
        {"ret", "j jr jump", "beq* bne* blt* bge* bgt* ble*", "call jal jalr", "vset* nop csrr",
         "ld lw* lh* lb* sd sw sh sb fld flw flh fsd fsw fsh mv li lui auipc fmv* vle* vse* vl*r* "
         "vs?r.v vmv* vfmv*",
         "f* vf*", "v*"},
};

static bool glob_matches(const char *pattern, const char *word) {
    if (!*pattern || *pattern == ' ')
        return !*word;
    if (*pattern == '*')
        return glob_matches(pattern + 1, word) || (*word && glob_matches(pattern, word + 1));
    return *word && (*pattern == *word || *pattern == '?') && glob_matches(pattern + 1, word + 1);
}

static bool is_among(const MachineInstr *instr, const char *patterns) {
    for (; *patterns; patterns += strcspn(patterns, " "), patterns += *patterns == ' ')
        if (glob_matches(patterns, instr->mnemonic))
            return true;
    return false;
}

Flow instr_flow(const MachineInstr *instr, Architecture architecture) {
    const Spellings *own = &spellings[architecture];
    if (is_among(instr, own->returns))
        return FLOW_RETURN;
    if (is_among(instr, own->jumps))
        return FLOW_JUMP;
    if (is_among(instr, own->branches))
        return FLOW_BRANCH;
    return is_among(instr, own->calls) ? FLOW_CALL : FLOW_ON;
}

// AArch64 names whole vectors v0.2d, q0 and z0.d.
static bool has_vector_operand(const char *operands) {
    for (const char *at = operands; *at; at += MAX(symbol_length(at), 1))
        if (strchr("vqz", *at) && g_ascii_isdigit(at[1]))
            return true;
    return false;
}

size_t instr_vector_bits(const MachineInstr *instr, Architecture architecture) {
    enum { NARROWEST = 128 };
    if (architecture == ARCH_X86_64 && strstr(instr->operands, "zmm"))
        return 4 * (size_t)NARROWEST;
    if (architecture == ARCH_X86_64 && strstr(instr->operands, "ymm"))
        return 2 * (size_t)NARROWEST;
    bool is_vector = architecture == ARCH_AARCH64 ? has_vector_operand(instr->operands)
                                                  : is_among(instr, spellings[architecture].vectors);
    return is_vector ? NARROWEST : 0;
}

Role instr_role(const MachineInstr *instr, Architecture architecture) {
    const Spellings *own = &spellings[architecture];
    Flow flow = instr_flow(instr, architecture);
    if (flow == FLOW_CALL)
        return ROLE_CALL;
    if (is_among(instr, "*comis* fcmp fcmpe fccmp"))
        return ROLE_FLOAT_TEST;
    if (flow != FLOW_ON || is_among(instr, own->control))
        return ROLE_CONTROL;
    if (is_among(instr, own->moves))
        return ROLE_MOVE;
    if (is_among(instr, "*cvt*"))
        return ROLE_CONVERSION;
    return is_among(instr, own->floats) ? ROLE_FLOAT : ROLE_INTEGER;
}
