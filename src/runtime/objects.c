// Builtins on any value: identity, tuples, structs and their fields.
#include "ir/describe.h"
#include "src/runtime/evaluators.h"

EVALUATOR(identical) {
    return box_bool(args[0] == args[1] ||
                    (args[0]->type == args[1]->type && values_identical(args[0], args[1])));
}

EVALUATOR(object_hash) { return box_bits(types.uint64, value_hash(args[0])); }

EVALUATOR(select) { return args[0] == value_true ? args[1] : args[2]; }

EVALUATOR(tuple) { return tuple_new(args, count); }

// `named_tuple(names, values)`
EVALUATOR(named_tuple) {
    Type *type = type_apply(types.named_tuple, VALUES(args[0], (Value)args[1]->type));
    Value *fields = NEW_ARRAY(Value, args[1]->type->count);
    for (size_t at = 0; at < args[1]->type->count; at++)
        fields[at] = value_field(args[1], at);
    return value_construct(type, fields, args[1]->type->count);
}

// `construct(T, fields...)`, where the fields have their declared types already.
EVALUATOR(construct) {
    Type *type = expect_type("new", args[0]);
    if (!type->is_concrete)
        throw_message("ErrorException", "`new` needs all the parameters of %s", type_text(type));
    return value_construct(type, args + 1, count - 1);
}

// `closure(family, captured...)` takes its parameters from what it captures.
EVALUATOR(closure) {
    Value *params = NEW_ARRAY(Value, count - 1);
    for (size_t at = 1; at < count; at++)
        params[at - 1] = (Value)value_leaf_type(args[at]);
    return value_construct(type_new(type_unwrap((Type *)args[0])->name, params, count - 1), args + 1,
                           count - 1);
}

static size_t field_index(Type *type, Value key, Value object) {
    ptrdiff_t index = type->kind == TYPE_DATA ? type_field_index(type, key) : -1;
    if (index >= 0)
        return (size_t)index;
    if (key->type == types.int64)
        throw_new("BoundsError", VALUES(object, key));
    if (key->type != types.symbol)
        throw_type_error("getfield", types.symbol, key);
    if (is_kind(type))
        throw_message("UnsupportedError", "the field `%s` of a type", ((Symbol *)key)->bytes);
    throw_new("FieldError", VALUES((Value)type, key));
}

EVALUATOR(getfield) {
    if (args[0]->type == types.module && args[1]->type == types.symbol)
        return global_load(module_binding((Module *)args[0], (Symbol *)args[1]));
    Value field = value_field(args[0], field_index(args[0]->type, args[1], args[0]));
    if (!field)
        throw_new("UndefRefError", NULL, 0);
    return field;
}

EVALUATOR(setfield) {
    Type *type = args[0]->type;
    size_t index = field_index(type, args[1], args[0]);
    if (type->name->shape != SHAPE_MUTABLE)
        throw_message("ErrorException", "setfield!: immutable struct of type %s cannot be changed",
                      type->name->name->bytes);
    if (!type_field_is_assignable(type, index))
        throw_message("ErrorException", "setfield!: const field .%s of type %s cannot be changed",
                      type_field_name(type, index)->bytes, type->name->name->bytes);
    if (!value_isa(args[2], type_layout(type)->fields[index].type))
        throw_type_error("setfield!", type_layout(type)->fields[index].type, args[2]);
    value_set_field(args[0], index, args[2]);
    return args[2];
}

EVALUATOR(has_field) {
    if (args[0]->type == types.module && args[1]->type == types.symbol)
        return box_bool(binding_resolve(module_binding((Module *)args[0], (Symbol *)args[1]))->value);
    ptrdiff_t index = type_field_index(args[0]->type, args[1]);
    return box_bool(index >= 0 && value_field(args[0], (size_t)index));
}

EVALUATOR(nfields) { return box_int((int64_t)type_layout(args[0]->type)->field_count); }

EVALUATOR(fieldtype) {
    Type *type = type_unwrap(expect_type("fieldtype", args[0]));
    Type *field = type_field(type, field_index(type, args[1], args[0]));
    return (Value)(field->is_open ? types.any : field);
}

EVALUATOR(fieldnames) {
    Type *type = type_unwrap((Type *)args[0]);
    LIST(Value) names = {0};
    while (type->kind == TYPE_DATA && type_field_name(type, names.count))
        PUSH(names, (Value)type_field_name(type, names.count));
    return tuple_new(names.items, names.count);
}

// `unbox_variable(box, name)`
EVALUATOR(unbox_variable) {
    Value contents = value_field(args[0], 0);
    if (!contents)
        throw_undefined((Symbol *)args[1], NULL);
    return contents;
}
