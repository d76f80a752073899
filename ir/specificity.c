// A subtype is more specific. Between signatures where neither is one, Julia still prefers one that
// is narrower at some argument and wider at none.
#include "ir/specificity.h"

typedef enum { NEITHER = 0, NARROWER = 1, WIDER = 2 } Order;

// Binds the variables of `signature` that `part` of it mentions.
static Type *closed_part(Type *part, Type *signature) {
    if (signature->kind != TYPE_UNIONALL)
        return part;
    part = closed_part(part, signature->body);
    return type_mentions((Value)part, signature->var) ? type_where(signature->var, part) : part;
}

static Order subtype_order(Type *left, Type *right) {
    return (is_subtype(left, right) ? NARROWER : NEITHER) | (is_subtype(right, left) ? WIDER : NEITHER);
}

static Type *member_holding(Type *type, Type *argument) {
    for (size_t at = 0; at < type_member_count(type); at++)
        if (is_subtype(argument, type_member(type, at)))
            return type_member(type, at);
    return type;
}

static bool descends_from(Type *type, const Type *ancestor) {
    while (type->name != ancestor->name && type != types.any)
        type = type_super(type);
    return type->name == ancestor->name;
}

static Order argument_order(Type *left, Type *right, Type *argument) {
    Order order = subtype_order(left, right);
    if (order == NEITHER) {
        left = member_holding(left, argument);
        right = member_holding(right, argument);
        order = subtype_order(left, right);
    }
    if (order != NEITHER)
        return order == (NARROWER | WIDER) ? NEITHER : order;
    left = type_unwrap(left);
    right = type_unwrap(right);
    if (left->kind != TYPE_DATA || right->kind != TYPE_DATA)
        return NEITHER;
    if (left->name != right->name)
        return descends_from(left, right) ? NARROWER : WIDER;
    if (type_is(left, types.tuple) && tuple_is_variadic(left) != tuple_is_variadic(right))
        return tuple_is_variadic(left) ? WIDER : NARROWER;
    return NEITHER;
}

bool is_more_specific(Type *left, Type *right, Type *call) {
    Order order = subtype_order(left, right);
    if (order == NARROWER || order == WIDER)
        return order == NARROWER;
    Type *left_params = type_unwrap(left);
    Type *right_params = type_unwrap(right);
    order = NEITHER;
    for (size_t at = 0; at < call->count; at++)
        order |= argument_order(closed_part(tuple_element(left_params, at), left),
                                closed_part(tuple_element(right_params, at), right), type_param(call, at));
    if (order != NEITHER)
        return order == NARROWER;
    if (tuple_is_variadic(left_params) != tuple_is_variadic(right_params))
        return tuple_is_variadic(right_params);
    if (left_params->count != right_params->count)
        return left_params->count > right_params->count;
    return left->kind == TYPE_UNIONALL && right->kind != TYPE_UNIONALL; // it ties arguments together
}
