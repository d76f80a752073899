// How a value of each type is held in registers, and the conversions between those ways.
#include "passes/facts.h"
#include "src/codegen/emitter.h"
#include "src/codegen/support.h"

Rep rep_of(Type *type) {
    if (type == types.bottom || type_instance(type))
        return REP_NONE;
    if (type->kind != TYPE_UNION)
        return type_is_inline(type) ? REP_INLINE : REP_BOXED;
    bool saves_a_box = false;
    for (size_t at = 0; at < type->count; at++) {
        if (!type_is_leaf(type_param(type, at)) || type->count > WIDEST_UNION)
            return REP_BOXED;
        saves_a_box |= rep_of(type_param(type, at)) == REP_INLINE;
    }
    return saves_a_box ? REP_UNION : REP_BOXED;
}

static LLVMTypeRef primitive_type(const Emitter *emitter, const Type *type) {
    if (type->name->shape != SHAPE_FLOAT)
        return type == types.boolean
                   ? emitter->flag
                   : LLVMIntTypeInContext(emitter->context, 8 * (unsigned)type->name->primitive_size);
    if (type == types.float16)
        return LLVMHalfTypeInContext(emitter->context);
    return type == types.float32 ? LLVMFloatTypeInContext(emitter->context)
                                 : LLVMDoubleTypeInContext(emitter->context);
}

// NULL if the type takes no room.
LLVMTypeRef llvm_type(const Emitter *emitter, Type *type) {
    Rep rep = rep_of(type);
    if (rep == REP_NONE || rep == REP_BOXED)
        return rep == REP_BOXED ? emitter->pointer : NULL;
    if (type_is_primitive(type))
        return primitive_type(emitter, type);
    LIST(LLVMTypeRef) parts = {0};
    if (rep == REP_UNION)
        PUSH(parts, emitter->byte);
    size_t count = rep == REP_UNION ? type->count : type_layout(type)->field_count;
    for (size_t at = 0; at < count; at++) {
        LLVMTypeRef part = stored_type(emitter, rep == REP_UNION ? type_param(type, at)
                                                                 : type_layout(type)->fields[at].type);
        if (part)
            PUSH(parts, part);
    }
    return LLVMStructTypeInContext(emitter->context, parts.items, (unsigned)parts.count, false);
}

LLVMTypeRef stored_type(const Emitter *emitter, Type *type) {
    return type_is_inline(type) ? llvm_type(emitter, type) : emitter->pointer;
}

unsigned field_position(Type *type, size_t index) {
    unsigned position = 0;
    for (size_t at = 0; at < index; at++)
        position += !type_instance(type_layout(type)->fields[at].type);
    return position;
}

static unsigned member_position(const Type *members, size_t index) {
    unsigned position = 1;
    for (size_t at = 0; at < index; at++)
        position += rep_of(type_param(members, at)) != REP_NONE;
    return position;
}

static LLVMValueRef inline_constant(Emitter *emitter, Value value) {
    Type *type = value->type;
    if (type_is_primitive(type)) {
        LLVMTypeRef bits =
            type == types.boolean
                ? emitter->flag
                : LLVMIntTypeInContext(emitter->context, 8 * (unsigned)type->name->primitive_size);
        return LLVMConstBitCast(LLVMConstInt(bits, value_bits(value), false), llvm_type(emitter, type));
    }
    LIST(LLVMValueRef) parts = {0};
    for (size_t at = 0; at < type_layout(type)->field_count; at++) {
        const Field *field = &type_layout(type)->fields[at];
        if (!type_instance(field->type))
            PUSH(parts, field->is_inline ? inline_constant(emitter, value_field(value, at))
                                         : value_symbol(emitter, value_field(value, at)));
    }
    return LLVMConstStructInContext(emitter->context, parts.items, (unsigned)parts.count, false);
}

Operand constant_operand(Emitter *emitter, Value value) {
    Operand operand = {.type = value_leaf_type(value), .constant = value};
    if (rep_of(operand.type) != REP_NONE)
        operand.ref = rep_of(operand.type) == REP_INLINE ? inline_constant(emitter, value)
                                                         : value_symbol(emitter, value);
    return operand;
}

// On a path that is never taken, or for a variable that is not set.
static Operand placeholder(const Emitter *emitter, Type *type) {
    return (Operand){.type = type,
                     .ref = llvm_type(emitter, type) ? LLVMConstNull(llvm_type(emitter, type)) : NULL,
                     .constant = type_instance(type)};
}

static LLVMValueRef has_tag(const Emitter *emitter, Operand operand, size_t index) {
    LLVMValueRef tag = LLVMBuildExtractValue(emitter->builder, operand.ref, 0, "");
    return LLVMBuildICmp(emitter->builder, LLVMIntEQ, tag, LLVMConstInt(emitter->byte, index, false), "");
}

static Operand union_member(const Emitter *emitter, Operand operand, size_t index) {
    Operand member = placeholder(emitter, type_param(operand.type, index));
    if (member.ref)
        member.ref =
            LLVMBuildExtractValue(emitter->builder, operand.ref, member_position(operand.type, index), "");
    return member;
}

static LLVMValueRef box_has_type(Emitter *emitter, LLVMValueRef boxed, Type *type) {
    if (type_instance(type))
        return LLVMBuildICmp(emitter->builder, LLVMIntEQ, boxed, value_symbol(emitter, type_instance(type)),
                             "");
    LLVMValueRef header = load_raw(emitter, emitter->pointer, boxed, immutable_alias);
    return LLVMBuildICmp(emitter->builder, LLVMIntEQ, header, value_symbol(emitter, (Value)type), "");
}

LLVMValueRef test_type(Emitter *emitter, Operand operand, Type *type) {
    bool is_sure = is_subtype(operand.type, type);
    if (is_sure || !types_may_overlap(operand.type, type))
        return LLVMConstInt(emitter->flag, is_sure, false);
    bool is_tagged = rep_of(operand.type) == REP_UNION;
    Type *candidates = is_tagged ? operand.type : type_meet(operand.type, type);
    for (size_t at = 0; at < type_member_count(candidates); at++)
        if (!type_member(candidates, at)->is_concrete && !type_is_leaf(type_member(candidates, at)))
            return NULL;
    LLVMValueRef found = NULL;
    for (size_t at = 0; at < type_member_count(candidates); at++) {
        Type *member = type_member(candidates, at);
        if (!is_subtype(member, type))
            continue;
        LLVMValueRef is_member =
            is_tagged ? has_tag(emitter, operand, at) : box_has_type(emitter, operand.ref, member);
        found = found ? LLVMBuildOr(emitter->builder, found, is_member, "") : is_member;
    }
    return found ? found : LLVMConstInt(emitter->flag, false, false);
}

static Operand convert_members(Emitter *emitter, Operand operand, Type *type) {
    Cases cases = begin_cases(emitter, type);
    for (size_t at = 0; at < operand.type->count; at++) {
        begin_case(emitter, &cases, at + 1 < operand.type->count ? has_tag(emitter, operand, at) : NULL);
        end_case(emitter, &cases, union_member(emitter, operand, at));
    }
    return (Operand){.type = type, .ref = cases.phi};
}

static LLVMValueRef box_primitive(Emitter *emitter, Operand operand) {
    if (operand.type == types.boolean)
        return LLVMBuildSelect(emitter->builder, operand.ref, value_symbol(emitter, value_true),
                               value_symbol(emitter, value_false), "");
    LLVMTypeRef bits =
        LLVMIntTypeInContext(emitter->context, 8 * (unsigned)operand.type->name->primitive_size);
    LLVMValueRef word = LLVMBuildZExtOrBitCast(
        emitter->builder, LLVMBuildBitCast(emitter->builder, operand.ref, bits, ""), emitter->word, "");
    return CALL_RUNTIME(emitter, sd_box, CALLEE_PLAIN, emitter->pointer,
                        value_symbol(emitter, (Value)operand.type), word);
}

LLVMValueRef box(Emitter *emitter, Operand operand) {
    if (operand.box)
        return operand.box;
    if (operand.constant || type_instance(operand.type))
        return value_symbol(emitter, operand.constant ? operand.constant : type_instance(operand.type));
    switch (rep_of(operand.type)) {
    case REP_NONE:
        return LLVMConstNull(emitter->pointer);
    case REP_BOXED:
        return operand.ref;
    case REP_UNION:
        return convert_members(emitter, operand, types.any).ref;
    case REP_INLINE:
        break;
    }
    if (type_is_primitive(operand.type))
        return box_primitive(emitter, operand);
    LLVMValueRef object = allocate_object(emitter, operand.type);
    store_stored(emitter, operand.type, operand.ref, address_at(emitter, object, sizeof(Object)),
                 immutable_alias);
    return object;
}

Operand unbox(Emitter *emitter, LLVMValueRef boxed, Type *type) {
    Operand operand = {.type = type, .ref = boxed, .box = boxed};
    if (rep_of(type) == REP_NONE)
        return placeholder(emitter, type);
    if (rep_of(type) == REP_INLINE)
        operand.ref = load_stored(emitter, type, address_at(emitter, boxed, sizeof(Object)), immutable_alias);
    if (rep_of(type) == REP_UNION) {
        Cases cases = begin_cases(emitter, type);
        for (size_t at = 0; at < type->count; at++) {
            begin_case(emitter, &cases,
                       at + 1 < type->count ? box_has_type(emitter, boxed, type_param(type, at)) : NULL);
            end_case(emitter, &cases, unbox(emitter, boxed, type_param(type, at)));
        }
        operand.ref = cases.phi;
    }
    return operand;
}

static ptrdiff_t member_index(const Type *members, const Type *member) {
    for (size_t at = 0; at < members->count; at++)
        if (type_param(members, at) == member)
            return (ptrdiff_t)at;
    return -1;
}

static Operand into_union(const Emitter *emitter, Operand operand, Type *type) {
    Operand joined = placeholder(emitter, type);
    ptrdiff_t index = member_index(type, operand.type);
    if (index >= 0)
        joined.ref = LLVMBuildInsertValue(emitter->builder, joined.ref,
                                          LLVMConstInt(emitter->byte, (size_t)index, false), 0, "");
    if (index >= 0 && operand.ref)
        joined.ref = LLVMBuildInsertValue(emitter->builder, joined.ref, operand.ref,
                                          member_position(type, (size_t)index), "");
    return joined;
}

Operand convert(Emitter *emitter, Operand operand, Type *type) {
    if (operand.type == type)
        return operand;
    Rep from = rep_of(operand.type);
    Rep to = rep_of(type);
    if (to == REP_NONE || operand.type == types.bottom)
        return placeholder(emitter, type);
    if (from == REP_UNION && member_index(operand.type, type) >= 0)
        return union_member(emitter, operand, (size_t)member_index(operand.type, type));
    if (to == REP_BOXED)
        return (Operand){.type = type, .ref = box(emitter, operand), .constant = operand.constant};
    if (to == REP_UNION && type_is_leaf(operand.type))
        return into_union(emitter, operand, type);
    if (from == REP_BOXED)
        return unbox(emitter, operand.ref, type);
    return from == REP_UNION && to == REP_UNION ? convert_members(emitter, operand, type)
                                                : placeholder(emitter, type);
}

LLVMValueRef to_stored(Emitter *emitter, Operand operand, Type *type) {
    return type_is_inline(type) ? convert(emitter, operand, type).ref : box(emitter, operand);
}

Operand from_stored(Emitter *emitter, LLVMValueRef stored, Type *type) {
    return type_is_inline(type) ? (Operand){.type = type, .ref = stored, .constant = type_instance(type)}
                                : unbox(emitter, stored, type);
}
