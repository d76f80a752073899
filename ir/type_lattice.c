// Meets and joins of types. They may err towards the wider type, which is always safe.
#include "ir/value.h"

static Type *ancestor_named(Type *type, const TypeName *name) {
    while (type->name != name && type != types.any)
        type = type_super(type);
    return type->name == name ? type : NULL;
}

static bool is_closed(Value param) { return !is_type(param) || !((Type *)param)->is_open; }

static bool params_may_agree(Value left, Value right) {
    if (is_closed(left) && is_closed(right))
        return values_identical(left, right);
    if (!is_type(left) || !is_type(right) || left == (Value)types.bottom || right == (Value)types.bottom)
        return true;
    return types_may_overlap((Type *)left, (Type *)right);
}

static bool tuples_may_overlap(const Type *left, const Type *right) {
    size_t left_fixed = left->count - tuple_is_variadic(left);
    size_t right_fixed = right->count - tuple_is_variadic(right);
    for (size_t at = 0; at < left_fixed || at < right_fixed; at++) {
        Type *first = tuple_element(left, at);
        Type *second = tuple_element(right, at);
        if (!first || !second || !types_may_overlap(first, second))
            return false;
    }
    return true;
}

static bool data_may_overlap(Type *left, Type *right) {
    if (type_is(left, types.type) != type_is(right, types.type))
        return is_kind(type_is(left, types.type) ? right : left);
    Type *raised = ancestor_named(left, right->name);
    if (!raised)
        return ancestor_named(right, left->name) && data_may_overlap(right, left);
    if (type_is(right, types.tuple))
        return tuples_may_overlap(left, right);
    for (size_t at = 0; at < right->count; at++)
        if (!params_may_agree(raised->params[at], right->params[at]))
            return false;
    return true;
}

// As a signature, Tuple{DataType} is concrete and yet holds Tuple{Type{Int}}.
static bool is_indivisible(const Type *type) {
    for (size_t at = 0; type_is(type, types.tuple) && at < type->count; at++)
        if (!type_is_leaf(type_param(type, at)))
            return false;
    return type_is_leaf(type);
}

bool types_may_overlap(Type *left, Type *right) {
    if (left == types.bottom || right == types.bottom)
        return false;
    if (left == right || left == types.any || right == types.any)
        return true;
    if (!right->is_open && is_indivisible(left))
        return is_subtype(left, right);
    if (!left->is_open && is_indivisible(right))
        return is_subtype(right, left);
    switch (left->kind) {
    case TYPE_VAR:
        return types_may_overlap(left->upper, right);
    case TYPE_UNIONALL:
        return types_may_overlap(left->body, right);
    case TYPE_UNION:
        for (size_t at = 0; at < left->count; at++)
            if (types_may_overlap(type_param(left, at), right))
                return true;
        return false;
    case TYPE_DATA:
        return right->kind == TYPE_DATA ? data_may_overlap(left, right) : types_may_overlap(right, left);
    default:
        return true;
    }
}

Type *type_meet(Type *left, Type *right) {
    if (is_subtype(left, right))
        return left;
    if (is_subtype(right, left))
        return right;
    if (left->kind != TYPE_UNION && right->kind != TYPE_UNION)
        return types_may_overlap(left, right) ? right : types.bottom;
    Type *met = types.bottom;
    for (size_t at = 0; at < type_member_count(left); at++)
        for (size_t other = 0; other < type_member_count(right); other++)
            met = type_union(met, type_meet(type_member(left, at), type_member(right, other)));
    return met;
}

Type *type_subtract(Type *type, Type *removed) {
    Type *rest = types.bottom;
    for (size_t at = 0; at < type_member_count(type); at++)
        if (!is_subtype(type_member(type, at), removed))
            rest = type_union(rest, type_member(type, at));
    return rest;
}

static Type *join_tuples(const Type *left, const Type *right) {
    if (left->is_open || right->is_open || left->count != right->count || tuple_is_variadic(left) ||
        tuple_is_variadic(right))
        return types.tuple;
    Type **elements = NEW_ARRAY(Type *, left->count);
    for (size_t at = 0; at < left->count; at++)
        elements[at] = type_join(type_param(left, at), type_param(right, at));
    return type_tuple(elements, left->count);
}

// Keeps the parameters on which both agree, and leaves the others free.
static Type *join_params(const Type *left, const Type *right) {
    TypeName *name = left->name;
    Value *params = NEW_ARRAY(Value, left->count);
    for (size_t at = 0; at < left->count; at++) {
        bool agree = is_closed(left->params[at]) && values_identical(left->params[at], right->params[at]);
        params[at] = agree ? left->params[at] : (Value)name->vars.items[at];
    }
    Type *joined = type_new(name, params, left->count);
    for (size_t at = left->count; at-- > 0;)
        if (params[at] == (Value)name->vars.items[at])
            joined = type_where(name->vars.items[at], joined);
    return joined->is_open ? name->wrapper : joined;
}

static Type *without_union(Type *type) {
    if (type->kind != TYPE_UNION)
        return type;
    Type *joined = types.bottom;
    for (size_t at = 0; at < type->count; at++)
        joined = type_join(joined, type_param(type, at));
    return joined;
}

Type *type_join(Type *left, Type *right) {
    if (is_subtype(left, right))
        return right;
    if (is_subtype(right, left))
        return left;
    left = type_unwrap(without_union(left));
    right = type_unwrap(without_union(right));
    if (left->kind != TYPE_DATA || right->kind != TYPE_DATA)
        return types.any;
    while (!ancestor_named(right, left->name))
        left = type_super(left);
    right = ancestor_named(right, left->name);
    return type_is(left, types.tuple) ? join_tuples(left, right) : join_params(left, right);
}
