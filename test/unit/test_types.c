// Subtyping, the lattice and the choice among methods. The tables' answers are Julia's.
#include "ir/describe.h"
#include "ir/specificity.h"
#include "test/unit/unit.h"

#include <glib.h>

static Type *type_of_text(const char *text) { return (Type *)evaluate(text); }

static const struct {
    const char *left, *right;
    bool holds;
} subtypes[] = {
    {"Int8", "Real", true},
    {"Bool", "Signed", false},
    {"Union{}", "Int", true},
    {"Union{Int8,UInt8}", "Integer", true},
    {"Integer", "Union{Signed,Unsigned,Bool}", false},
    {"Vector{Int}", "Vector{Real}", false},
    {"Vector{Int}", "Vector{<:Real}", true},
    {"Vector{Real}", "Vector{T} where T>:Int", true},
    {"Matrix{Float64}", "AbstractArray{Float64}", true},
    {"Matrix{Float64}", "AbstractVector", false},
    {"Vector{Vector{Int}}", "Vector{Vector}", false},
    {"Vector{Vector{Int}}", "Vector{<:Vector}", true},
    {"Tuple{Int,Float64}", "Tuple{Real,Real}", true},
    {"Tuple{Int,Float64}", "Tuple{T,T} where T", false},
    {"Tuple{Int,Int}", "Tuple{T,T} where T", true},
    {"Tuple{Vector{Real},Int,Float64}", "Tuple{Vector{T},T,T} where T", true},
    {"Tuple{Vector{Int},Float64}", "Tuple{Vector{T},T} where T", false},
    {"Tuple{}", "Tuple{Vararg{Int}}", true},
    {"Tuple{Int,Int,Int}", "NTuple{3,Integer}", true},
    {"Tuple{Vararg{Int}}", "Tuple{Int,Vararg{Int}}", false},
    {"Tuple{Union{Int,Nothing}}", "Union{Tuple{Int},Tuple{Nothing}}", true},
    {"Type{Int}", "DataType", true},
    {"Type{Int}", "Type{Integer}", false},
    {"Type{Int}", "Type{<:Integer}", true},
    {"Vector{<:Signed}", "AbstractVector{<:Integer}", true},
    {"Vector{<:Integer}", "Vector{<:Signed}", false},
};

TEST(subtyping_agrees_with_julia) {
    for (size_t at = 0; at < COUNT_OF(subtypes); at++)
        if (is_subtype(type_of_text(subtypes[at].left), type_of_text(subtypes[at].right)) !=
            subtypes[at].holds)
            fail_msg("%s <: %s should be %d", subtypes[at].left, subtypes[at].right, subtypes[at].holds);
}

TEST(equal_types_are_one_pointer) {
    assert_ptr_equal(type_of_text("Array{Int,1}"), type_array(types.int64, 1));
    assert_ptr_equal(type_of_text("Union{Int,Nothing}"), type_union(types.nothing, types.int64));
    assert_ptr_equal(type_union(types.int64, types.real), types.real);
    assert_ptr_equal(type_of_text("NTuple{2,Int}"), type_of_text("Tuple{Int,Int}"));
}

TEST(a_match_finds_the_variables) {
    Value found[2] = {0};
    assert_true(type_match(type_of_text("Tuple{Matrix{Float32}}"),
                           type_of_text("Tuple{AbstractArray{T,N}} where {T,N}"), found));
    assert_ptr_equal(found[0], types.float32);
    assert_int_equal(value_int(found[1]), 2);
}

// Each row: a call, the signature that wins it, and one that loses.
static const char *const contests[][3] = {
    {"Tuple{Int}", "Tuple{Integer}", "Tuple{Real}"},
    {"Tuple{Int,Int}", "Tuple{T,T} where T", "Tuple{Any,Any}"},
    {"Tuple{Int}", "Tuple{Int}", "Tuple{Vararg{Int}}"},
    {"Tuple{Vector{Int}}", "Tuple{Vector}", "Tuple{AbstractVector{Int}}"},
    {"Tuple{Int}", "Tuple{Union{Int,String}}", "Tuple{Integer}"},
    {"Tuple{Type{Int}}", "Tuple{Type{<:Integer}}", "Tuple{Type}"},
};

TEST(the_more_specific_signature_wins) {
    for (size_t at = 0; at < COUNT_OF(contests); at++) {
        Type *call = type_of_text(contests[at][0]);
        Type *winner = type_of_text(contests[at][1]);
        Type *loser = type_of_text(contests[at][2]);
        if (!is_more_specific(winner, loser, call) || is_more_specific(loser, winner, call))
            fail_msg("%s should win over %s", contests[at][1], contests[at][2]);
    }
}

TEST(crossed_signatures_are_ambiguous_until_one_covers_both) {
    Type *call =
        type_of_text("crossed(x::Int, y) = 1; crossed(x, y::Int) = 2; Tuple{typeof(crossed),Int,Int}");
    bool ambiguous = false;
    assert_null(method_lookup(call, &ambiguous));
    assert_true(ambiguous);
    evaluate("crossed(x::Int, y::Int) = 3");
    assert_ptr_equal(method_lookup(call, &ambiguous)->signature, call);
}

static Type *random_type(GRand *random, int depth) {
    Type *leaves[] = {types.int64,   types.uint8,          types.float64,       types.boolean,
                      types.nothing, types.signed_integer, types.integer,       types.real,
                      types.any,     types.array,          types.abstract_array};
    int choice = depth ? g_rand_int_range(random, 0, 9) : 0;
    if (choice < 3)
        return leaves[g_rand_int_range(random, 0, COUNT_OF(leaves))];
    Type *parts[] = {random_type(random, depth - 1), random_type(random, depth - 1)};
    if (choice == 3)
        return type_union(parts[0], parts[1]);
    if (choice == 4)
        return type_array(parts[0], 1);
    if (choice == 5) {
        Type *var = type_var(symbol_of("T"), types.bottom, parts[0]);
        return type_where(var, type_array(var, 1));
    }
    if (choice == 6)
        parts[1] = type_vararg(parts[1], NULL);
    return type_tuple(parts, choice == 7 ? 1 : 2);
}

static void require_law(bool holds, const char *law, Type *a, Type *b, Type *c) {
    if (!holds)
        fail_msg("%s, with\n  a = %s\n  b = %s\n  c = %s", law, type_text(a), type_text(b), type_text(c));
}

#define LAW(premise, conclusion) \
    require_law(!(premise) || (conclusion), #premise " but not " #conclusion, a, b, c)

static void check_laws(Type *a, Type *b, Type *c) {
    bool is_in_both = is_subtype(c, a) && is_subtype(c, b);
    LAW(true, is_subtype(a, a) && is_subtype(types.bottom, a) && is_subtype(a, types.any));
    LAW(is_subtype(c, b) && is_subtype(b, a), is_subtype(c, a));
    LAW(true, is_subtype(a, type_union(a, b)) && is_subtype(b, type_union(a, b)));
    LAW(true, is_subtype(a, type_join(a, b)) && is_subtype(b, type_join(a, b)));
    LAW(is_in_both, types_may_overlap(a, b) && types_may_overlap(b, a));
    LAW(is_in_both, is_subtype(c, type_meet(a, b)));
    LAW(c->is_concrete && is_subtype(c, a) && !is_subtype(c, b), is_subtype(c, type_subtract(a, b)));
    Type *call = type_tuple(&c, 1);
    Type *left = type_tuple(&a, 1);
    Type *right = type_tuple(&b, 1);
    LAW(true, is_subtype(left, right) == is_subtype(a, b));
    LAW(is_in_both, !is_more_specific(left, right, call) || !is_more_specific(right, left, call));
}

TEST(random_types_obey_the_laws) {
    GRand *random = g_rand_new_with_seed(1);
    TypeList pool = {0};
    while (pool.count < 400)
        PUSH(pool, random_type(random, 2));
    size_t related = 0;
    for (size_t round = 0; round < 400000; round++) {
        Type *picked[3];
        for (size_t at = 0; at < 3; at++)
            picked[at] = pool.items[g_rand_int_range(random, 0, (int)pool.count)];
        related += is_subtype(picked[2], picked[0]) && is_subtype(picked[2], picked[1]);
        check_laws(picked[0], picked[1], picked[2]);
    }
    g_rand_free(random);
    assert_true(related > 1000); // or the premises were seldom met
}

SUITE(types, cmocka_unit_test(subtyping_agrees_with_julia), cmocka_unit_test(equal_types_are_one_pointer),
      cmocka_unit_test(a_match_finds_the_variables), cmocka_unit_test(the_more_specific_signature_wins),
      cmocka_unit_test(crossed_signatures_are_ambiguous_until_one_covers_both),
      cmocka_unit_test(random_types_obey_the_laws))
