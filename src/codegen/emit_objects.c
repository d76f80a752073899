// Type tests, checks, tuples and structs. Whatever types leave open goes to the boxed evaluator.
#include "src/codegen/emitter.h"

static Operand truth(LLVMValueRef ref) { return (Operand){.type = types.boolean, .ref = ref}; }

static Operand inline_field(Emitter *emitter, Operand object, size_t index) {
    Type *type = type_layout(object.type)->fields[index].type;
    if (type_instance(type))
        return constant_operand(emitter, type_instance(type));
    return from_stored(
        emitter, LLVMBuildExtractValue(emitter->builder, object.ref, field_position(object.type, index), ""),
        type);
}

static bool is_known_by_address(Type *type) {
    for (size_t at = 0; at < type_member_count(type); at++) {
        const Type *member = type_unwrap(type_member(type, at));
        bool is_unique = member->kind == TYPE_DATA && member != types.string &&
                         (member->name->shape == SHAPE_MUTABLE || member->name->shape == SHAPE_OPAQUE);
        if (!is_unique && !type_instance(type_member(type, at)))
            return false;
    }
    return true;
}

// NULL where it takes the runtime.
static LLVMValueRef test_identical(Emitter *emitter, Operand left, Operand right) {
    Type *type = left.type;
    if (type_instance(type) || type_instance(right.type)) {
        LLVMValueRef test =
            type_instance(type) ? test_type(emitter, right, type) : test_type(emitter, left, right.type);
        if (test)
            return test;
    }
    if (is_known_by_address(type) || is_known_by_address(right.type)) {
        LLVMValueRef first = box(emitter, left);
        return LLVMBuildICmp(emitter->builder, LLVMIntEQ, first, box(emitter, right), "");
    }
    if (type != right.type || rep_of(type) != REP_INLINE)
        return NULL;
    if (type_is_primitive(type)) {
        LLVMTypeRef bits =
            type->name->shape == SHAPE_FLOAT
                ? LLVMIntTypeInContext(emitter->context, 8 * (unsigned)type->name->primitive_size)
                : llvm_type(emitter, type);
        LLVMValueRef first = LLVMBuildBitCast(emitter->builder, left.ref, bits, "");
        return LLVMBuildICmp(emitter->builder, LLVMIntEQ, first,
                             LLVMBuildBitCast(emitter->builder, right.ref, bits, ""), "");
    }
    LLVMValueRef all = LLVMConstInt(emitter->flag, true, false);
    for (size_t at = 0; all && at < type_layout(type)->field_count; at++) {
        Operand first = inline_field(emitter, left, at);
        LLVMValueRef same = test_identical(emitter, first, inline_field(emitter, right, at));
        all = same ? LLVMBuildAnd(emitter->builder, all, same, "") : NULL;
    }
    return all;
}

EMITTER(identical) {
    LLVMValueRef test = test_identical(emitter, args[0], args[1]);
    return test ? truth(test) : emit_boxed(emitter, instr, args);
}

EMITTER(isa) {
    LLVMValueRef test = as_closed_type(args[1].constant)
                            ? test_type(emitter, args[0], as_closed_type(args[1].constant))
                            : NULL;
    return test ? truth(test) : emit_boxed(emitter, instr, args);
}

EMITTER(type_of) {
    return unbox(emitter, load_raw(emitter, emitter->pointer, box(emitter, args[0]), immutable_alias),
                 instr->type);
}

static Operand emit_assertion(Emitter *emitter, const Instr *instr, const Operand *args, Type *type) {
    LLVMValueRef test = type ? test_type(emitter, args[0], type) : NULL;
    if (!test)
        return emit_boxed(emitter, instr, args);
    emit_failure_unless(emitter, test, instr);
    return args[0];
}

EMITTER(typeassert) { return emit_assertion(emitter, instr, args, as_closed_type(args[1].constant)); }

EMITTER(condition) { return emit_assertion(emitter, instr, args, types.boolean); }

EMITTER(check) {
    emit_failure_unless(emitter, convert(emitter, args[0], types.boolean).ref, instr);
    return constant_operand(emitter, value_nothing);
}

EMITTER(select) {
    LLVMValueRef condition = convert(emitter, args[0], types.boolean).ref;
    Operand chosen = convert(emitter, args[1], instr->type);
    LLVMValueRef other = convert(emitter, args[2], instr->type).ref;
    return (Operand){.type = instr->type,
                     .ref =
                         other ? LLVMBuildSelect(emitter->builder, condition, chosen.ref, other, "") : NULL};
}

static LLVMValueRef field_address(const Emitter *emitter, Operand object, size_t index) {
    return address_at(emitter, object.ref, sizeof(Object) + type_layout(object.type)->fields[index].offset);
}

EMITTER(construct) {
    Type *type = instr->type;
    if (!type->is_concrete)
        return emit_boxed(emitter, instr, args);
    size_t first = instr->builtin != BUILTIN_tuple;
    size_t count = instr->args.count - first;
    LLVMValueRef *fields = NEW_ARRAY(LLVMValueRef, count);
    for (size_t at = 0; at < count; at++)
        fields[at] = to_stored(emitter, args[first + at], type_layout(type)->fields[at].type);
    Operand object = {.type = type};
    if (rep_of(type) != REP_NONE)
        object.ref = rep_of(type) == REP_INLINE ? LLVMGetPoison(llvm_type(emitter, type))
                                                : allocate_object(emitter, type);
    unsigned position = 0;
    for (size_t at = 0; at < count; at++) {
        if (rep_of(type) == REP_BOXED)
            store_stored(emitter, type_layout(type)->fields[at].type, fields[at],
                         field_address(emitter, object, at), field_alias(type, at));
        else if (fields[at])
            object.ref = LLVMBuildInsertValue(emitter->builder, object.ref, fields[at], position++, "");
    }
    return object;
}

// It has the layout of its tuple of values.
EMITTER(named_tuple) {
    return instr->type->is_concrete && type_is_inline(args[1].type)
               ? (Operand){.type = instr->type, .ref = args[1].ref}
               : emit_boxed(emitter, instr, args);
}

static ptrdiff_t known_field(Type *type, Operand key) {
    return type->is_concrete && type->name->shape != SHAPE_OPAQUE && key.constant
               ? type_field_index(type, key.constant)
               : -1;
}

static Operand read_field(Emitter *emitter, const Instr *instr, Operand object, size_t index) {
    Type *type = type_layout(object.type)->fields[index].type;
    if (type_instance(type) || rep_of(object.type) == REP_INLINE)
        return inline_field(emitter, object, index);
    LLVMValueRef stored =
        load_stored(emitter, type, field_address(emitter, object, index), field_alias(object.type, index));
    LLVMValueRef is_set = object.type->name->may_lack_fields ? test_stored(emitter, type, stored) : NULL;
    if (is_set)
        emit_failure_unless(emitter, is_set, instr);
    else if (!type_is_inline(type))
        set_metadata(emitter, stored, "nonnull", NULL, 0);
    return from_stored(emitter, stored, type);
}

static bool is_uniform_tuple(const Type *type) {
    for (size_t at = 0; at < type->count; at++)
        if (type->params[at] != type->params[0])
            return false;
    return type_is(type, types.tuple) && type->is_concrete;
}

static Operand read_tuple_element(Emitter *emitter, const Instr *instr, Operand tuple, LLVMValueRef index) {
    Type *type = tuple.type;
    LLVMValueRef offset = LLVMBuildSub(emitter->builder, index, word_constant(emitter, 1), "");
    emit_failure_unless(
        emitter, LLVMBuildICmp(emitter->builder, LLVMIntULT, offset, word_constant(emitter, type->count), ""),
        instr);
    if (rep_of(type) == REP_BOXED) {
        const Layout *layout = type_layout(type);
        LLVMTypeRef element = LLVMArrayType2(emitter->byte, layout->size / layout->field_count);
        LLVMValueRef address = LLVMBuildInBoundsGEP2(emitter->builder, element,
                                                     field_address(emitter, tuple, 0), &offset, 1, "");
        return from_stored(emitter, load_stored(emitter, type_param(type, 0), address, immutable_alias),
                           type_param(type, 0));
    }
    if (is_uniform_tuple(type) && tuple.ref) {
        LLVMTypeRef element = stored_type(emitter, type_param(type, 0));
        LLVMValueRef copy = LLVMBuildAlloca(emitter->entry_builder, LLVMTypeOf(tuple.ref), "tuple");
        LLVMBuildStore(emitter->builder, tuple.ref, copy);
        LLVMValueRef address = LLVMBuildInBoundsGEP2(emitter->builder, element, copy, &offset, 1, "");
        return from_stored(emitter, LLVMBuildLoad2(emitter->builder, element, address, ""),
                           type_param(type, 0));
    }
    Cases cases = begin_cases(emitter, instr->type);
    for (size_t at = 0; at < type->count; at++) {
        begin_case(emitter, &cases,
                   at + 1 < type->count
                       ? LLVMBuildICmp(emitter->builder, LLVMIntEQ, offset, word_constant(emitter, at), "")
                       : NULL);
        end_case(emitter, &cases, read_field(emitter, instr, tuple, at));
    }
    return (Operand){.type = instr->type, .ref = cases.phi};
}

EMITTER(getfield) {
    Type *type = args[0].type;
    if (known_field(type, args[1]) >= 0)
        return read_field(emitter, instr, args[0], (size_t)known_field(type, args[1]));
    if (type_is(type, types.tuple) && type->is_concrete && type->count && args[1].type == types.int64 &&
        (type_is_inline(type) || is_uniform_tuple(type)))
        return read_tuple_element(emitter, instr, args[0], args[1].ref);
    if (type->kind != TYPE_UNION)
        return emit_boxed(emitter, instr, args);
    Cases cases = begin_cases(emitter, instr->type);
    for (size_t at = 0; at < type->count; at++) {
        Type *member = type_param(type, at);
        if (known_field(member, args[1]) < 0)
            continue;
        begin_case(emitter, &cases, test_type(emitter, args[0], member));
        end_case(emitter, &cases,
                 read_field(emitter, instr, convert(emitter, args[0], member),
                            (size_t)known_field(member, args[1])));
    }
    begin_case(emitter, &cases, NULL);
    end_case(emitter, &cases, emit_boxed(emitter, instr, args));
    return (Operand){.type = instr->type, .ref = cases.phi};
}

EMITTER(setfield) {
    ptrdiff_t index = known_field(args[0].type, args[1]);
    Type *type = index >= 0 && type_field_is_assignable(args[0].type, (size_t)index)
                     ? type_layout(args[0].type)->fields[index].type
                     : NULL;
    LLVMValueRef fits = type ? test_type(emitter, args[2], type) : NULL;
    if (!fits)
        return emit_boxed(emitter, instr, args);
    if (!is_subtype(args[2].type, type))
        emit_failure_unless(emitter, fits, instr);
    LLVMValueRef stored = to_stored(emitter, args[2], type);
    store_stored(emitter, type, stored, field_address(emitter, args[0], (size_t)index),
                 field_alias(args[0].type, (size_t)index));
    return args[2];
}

EMITTER(unbox_variable) { return read_field(emitter, instr, convert(emitter, args[0], types.box), 0); }

EMITTER(object_hash) {
    if (args[0].type != types.symbol)
        return emit_boxed(emitter, instr, args);
    return (Operand){.type = types.uint64,
                     .ref =
                         load_raw(emitter, emitter->word,
                                  address_at(emitter, args[0].ref, offsetof(Symbol, hash)), immutable_alias)};
}
