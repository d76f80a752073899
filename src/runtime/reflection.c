// Builtins that ask about types and make them.
#include "ir/describe.h"
#include "src/runtime/evaluators.h"

// `NTuple{N,T}` is stored element by element.
enum { LONGEST_TUPLE_TYPE = 1 << 20 };

Type *expect_type(const char *context, Value value) {
    if (!is_type(value))
        throw_type_error(context, types.type, value);
    return (Type *)value;
}

EVALUATOR(isa) { return box_bool(value_isa(args[0], expect_type("isa", args[1]))); }

EVALUATOR(type_of) { return (Value)args[0]->type; }

EVALUATOR(leaf_type_of) { return (Value)(is_type(args[0]) ? type_exact((Type *)args[0]) : args[0]->type); }

EVALUATOR(subtype) { return box_bool(is_subtype(expect_type("<:", args[0]), expect_type("<:", args[1]))); }

EVALUATOR(typeassert) {
    if (!value_isa(args[0], expect_type("typeassert", args[1])))
        throw_type_error("typeassert", (Type *)args[1], args[0]);
    return args[0];
}

EVALUATOR(apply_type) {
    Type *family = expect_type("apply_type", args[0]);
    for (size_t at = 1; at < count; at++)
        if (args[at]->type == types.int64 && value_int(args[at]) > LONGEST_TUPLE_TYPE &&
            (family == types.vararg || type_is(type_unwrap(family), types.tuple)))
            throw_message("ArgumentError", "a tuple has at most %d elements", LONGEST_TUPLE_TYPE);
    Type *applied = type_apply(family, args + 1, count - 1);
    if (applied)
        return (Value)applied;
    Type *remaining = family;
    for (size_t at = 1; at < count && remaining->kind == TYPE_UNIONALL; at++, remaining = remaining->body)
        if (!type_apply(family, args + 1, at))
            throw_new("TypeError",
                      VALUES((Value)symbol_of(type_text(family)), string_of(remaining->var->var_name->bytes),
                             (Value)remaining->var, args[at]));
    throw_message("ErrorException", "too many or invalid parameters for type %s", type_text(family));
}

EVALUATOR(new_type_var) {
    return (Value)type_var((Symbol *)args[0], expect_type("TypeVar", args[1]),
                           expect_type("TypeVar", args[2]));
}

EVALUATOR(where) { return (Value)type_where((Type *)args[0], expect_type("where", args[1])); }

static Type *super_under_where(Type *type) {
    if (type->kind == TYPE_DATA)
        return type_super(type);
    if (type->kind != TYPE_UNIONALL)
        throw_message("ArgumentError", "%s has no single supertype", type_text(type));
    Type *super = super_under_where(type->body);
    return type_mentions((Value)super, type->var) ? type_where(type->var, super) : super;
}

EVALUATOR(supertype) { return (Value)super_under_where((Type *)args[0]); }

EVALUATOR(typejoin) { return (Value)type_join((Type *)args[0], (Type *)args[1]); }

// A union's members, or a data type's parameters.
EVALUATOR(type_parameters) {
    const Type *type = type_unwrap((Type *)args[0]);
    return tuple_new(type->params, type->count);
}

static const TypeName *name_of(Value type) {
    const Type *data = type_unwrap((Type *)type);
    return data->kind == TYPE_DATA ? data->name : types.union_type->name;
}

EVALUATOR(type_family) { return (Value)name_of(args[0])->wrapper; }

EVALUATOR(type_name) { return (Value)name_of(args[0])->name; }

EVALUATOR(type_shape) {
    static const char *const names[] = {[SHAPE_ABSTRACT] = "abstract",
                                        [SHAPE_STRUCT] = "struct",
                                        [SHAPE_MUTABLE] = "mutable",
                                        [SHAPE_OPAQUE] = "opaque"};
    Shape shape = name_of(args[0])->shape;
    return (Value)symbol_of(shape < SHAPE_BOOL ? names[shape] : "primitive");
}

EVALUATOR(is_concrete) { return box_bool(((Type *)args[0])->is_concrete); }

EVALUATOR(is_bits) {
    Type *type = (Type *)args[0];
    return box_bool(type->is_concrete && type_is_inline(type) && !type_layout(type)->has_pointers);
}

// Of a concrete type; a pointer's size for any other.
EVALUATOR(size_of) {
    Type *type = (Type *)args[0];
    return box_int((int64_t)(type->is_concrete ? type_layout(type)->size : sizeof(Value)));
}
