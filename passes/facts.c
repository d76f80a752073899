#include "passes/facts.h"

// A join that nests deeper than this is widened, since `x = (x,)` in a loop would grow for ever.
enum { DEEPEST_JOIN = 6 };

Fact fact_of_type(Type *type) { return (Fact){.type = type, .constant = type_instance(type)}; }

Fact fact_of_value(Value value) { return (Fact){.type = value_leaf_type(value), .constant = value}; }

Fact fact_of_instr(const Instr *instr) {
    return instr->constant ? fact_of_value(instr->constant) : fact_of_type(instr->type);
}

bool is_fixed_tuple(const Type *type) { return type_is(type, types.tuple) && !tuple_is_variadic(type); }

bool fact_is_refined(Fact fact) { return fact.elements || (fact.constant && !type_instance(fact.type)); }

// In a tuple, a type is just a DataType: Tuple{Type{Int}} is no value's type.
static Type *type_in_tuple(Type *type) {
    Type *stored = types.bottom;
    for (size_t at = 0; at < type_member_count(type); at++) {
        Type *member = type_member(type, at);
        if (type_is(type_unwrap(member), types.type))
            member = type_is_leaf(member) ? member->params[0]->type : types.any;
        stored = type_union(stored, member);
    }
    return stored;
}

Fact fact_of_tuple(const Fact *elements, size_t count) {
    Type **element_types = NEW_ARRAY(Type *, count);
    bool says_more = false;
    for (size_t at = 0; at < count; at++) {
        element_types[at] = type_in_tuple(elements[at].type);
        says_more |= fact_is_refined(elements[at]) || element_types[at] != elements[at].type;
    }
    Fact fact = fact_of_type(type_tuple(element_types, count));
    fact.elements = says_more && !fact.constant ? heap_copy(elements, count * sizeof(Fact)) : NULL;
    return fact;
}

Fact fact_element(Fact tuple, size_t index) {
    if (tuple.constant)
        return fact_of_value(value_field(tuple.constant, index));
    return tuple.elements ? tuple.elements[index] : fact_of_type(type_param(tuple.type, index));
}

bool facts_equal(Fact left, Fact right) {
    if (left.type != right.type || !values_identical(left.constant, right.constant) ||
        !left.elements != !right.elements)
        return false;
    for (size_t at = 0; left.elements != right.elements && at < left.type->count; at++)
        if (!facts_equal(left.elements[at], right.elements[at]))
            return false;
    return true;
}

// Keeps `nothing` apart, so that a loop over anything still ends in a plain test.
static Type *widened(Type *type) {
    Type *joined = types.bottom;
    for (size_t at = 0; at < type->count; at++)
        if (type_param(type, at) != types.nothing)
            joined = type_join(joined, type_param(type, at));
    if (joined->depth > DEEPEST_JOIN)
        joined = types.any;
    return is_subtype(types.nothing, type) ? type_union(joined, types.nothing) : joined;
}

Fact fact_join(Fact left, Fact right) {
    if (right.type == types.bottom || facts_equal(left, right))
        return left;
    if (left.type == types.bottom)
        return right;
    if (left.type == right.type && is_fixed_tuple(left.type) && fact_is_refined(left) &&
        fact_is_refined(right)) {
        Fact *elements = NEW_ARRAY(Fact, left.type->count);
        for (size_t at = 0; at < left.type->count; at++)
            elements[at] = fact_join(fact_element(left, at), fact_element(right, at));
        Fact joined = fact_of_tuple(elements, left.type->count);
        return joined.type == left.type ? joined : fact_of_type(left.type);
    }
    Type *type = type_union(left.type, right.type);
    if (type->kind == TYPE_UNION && type->count > WIDEST_UNION)
        type = widened(type);
    else if (type != left.type && type->depth > DEEPEST_JOIN && type->depth > left.type->depth &&
             !is_subtype(left.type, types.nothing) && right.type != types.nothing)
        type = types.any;
    return fact_of_type(type);
}
