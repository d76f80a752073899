// Control flow inside the code of one instruction.
#include "src/codegen/emitter.h"

LLVMBasicBlockRef add_block(const Emitter *emitter, const char *name) {
    LLVMBasicBlockRef block = LLVMAppendBasicBlockInContext(emitter->context, emitter->function, name);
    LLVMMoveBasicBlockAfter(block, LLVMGetInsertBlock(emitter->builder));
    return block;
}

LLVMBasicBlockRef begin_unlikely(const Emitter *emitter, LLVMValueRef ok, const char *name) {
    LLVMBasicBlockRef next = add_block(emitter, "ok");
    LLVMBasicBlockRef cold = LLVMAppendBasicBlockInContext(emitter->context, emitter->function, name);
    LLVMBuildCondBr(emitter->builder, ok, next, cold);
    LLVMPositionBuilderAtEnd(emitter->builder, cold);
    return next;
}

void end_with_throw(const Emitter *emitter, LLVMBasicBlockRef next) {
    LLVMBuildUnreachable(emitter->builder);
    LLVMPositionBuilderAtEnd(emitter->builder, next);
}

Cases begin_cases(const Emitter *emitter, Type *type) {
    return (Cases){.type = type, .end = add_block(emitter, "merge")};
}

void begin_case(const Emitter *emitter, Cases *cases, LLVMValueRef condition) {
    cases->otherwise = condition ? add_block(emitter, "else") : NULL;
    if (!condition)
        return;
    LLVMBasicBlockRef taken = add_block(emitter, "case");
    LLVMBuildCondBr(emitter->builder, condition, taken, cases->otherwise);
    LLVMPositionBuilderAtEnd(emitter->builder, taken);
}

void end_case(Emitter *emitter, Cases *cases, Operand value) {
    LLVMValueRef ref = convert(emitter, value, cases->type).ref;
    LLVMBasicBlockRef from = LLVMGetInsertBlock(emitter->builder);
    LLVMBuildBr(emitter->builder, cases->end);
    LLVMPositionBuilderAtEnd(emitter->builder, cases->end);
    if (ref && !cases->phi)
        cases->phi = LLVMBuildPhi(emitter->builder, LLVMTypeOf(ref), "");
    if (ref)
        LLVMAddIncoming(cases->phi, &ref, &from, 1);
    if (cases->otherwise)
        LLVMPositionBuilderAtEnd(emitter->builder, cases->otherwise);
}
