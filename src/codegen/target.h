// What code is made for: a CPU, a level and a math mode.
#pragma once

#include "ir/code.h"

#include <llvm-c/TargetMachine.h>

typedef struct {
    const char *name;
    const char *triple;
    const char *features;
    bool has_fma;
    LLVMTargetMachineRef machines[4]; // by level, made on first use
} Cpu;

typedef struct {
    Cpu *cpu;
    int level;
    MathMode math;
} Target;

Cpu *host_cpu(void);

// Equal targets are the same pointer.
const Target *target_of(Cpu *cpu, int level, MathMode math);

LLVMTargetMachineRef target_machine(const Target *target);
