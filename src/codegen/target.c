#include "src/codegen/target.h"

#include <llvm-c/Core.h>
#include <string.h>

Cpu *host_cpu(void) {
    static Cpu host;
    if (!host.name) {
        host = (Cpu){.name = LLVMGetHostCPUName(),
                     .triple = LLVMGetDefaultTargetTriple(),
                     .features = LLVMGetHostCPUFeatures()};
        host.has_fma = strncmp(host.triple, "x86_64", strlen("x86_64")) != 0 || strstr(host.features, "+fma");
    }
    return &host;
}

const Target *target_of(Cpu *cpu, int level, MathMode math) {
    static LIST(Target *) known;
    FOR_EACH(target, known)
        if (target->cpu == cpu && target->level == level && target->math.granted == math.granted &&
            target->math.ieee == math.ieee)
            return target;
    PUSH(known, heap_copy(&(Target){cpu, level, math}, sizeof(Target)));
    return LAST(known);
}

LLVMTargetMachineRef target_machine(const Target *target) {
    Cpu *cpu = target->cpu;
    if (!cpu->machines[target->level]) {
        LLVMInitializeNativeTarget();
        LLVMInitializeNativeAsmPrinter();
        LLVMTargetRef architecture = NULL;
        LLVMGetTargetFromTriple(cpu->triple, &architecture, NULL);
        cpu->machines[target->level] =
            LLVMCreateTargetMachine(architecture, cpu->triple, cpu->name, cpu->features,
                                    (LLVMCodeGenOptLevel)target->level, LLVMRelocPIC, LLVMCodeModelSmall);
    }
    return cpu->machines[target->level];
}
