#include "src/inspect/call_example.h"

#include "ir/code.h"
#include "ir/describe.h"
#include "ir/value.h"

#include <glib.h>
#include <string.h>

// Of several uses of one argument, the last in this order tells most.
typedef enum { USE_NUMBER, USE_INDEX, USE_FUNCTION, USE_VECTOR, USE_MATRIX } Use;

enum { DEEPEST_CALL = 3 };

static Use use_in_method(Method *method, size_t slot, size_t depth);

static bool is_among(const Symbol *name, const char *names) {
    return strstr(names, formatted(" %s ", name->bytes));
}

static bool is_second_dimension(const Instr *arg) {
    return arg->constant && arg->constant->type == types.int64 && value_int(arg->constant) == 2;
}

static Use use_in_library_call(const Symbol *name, InstrList args, size_t position) {
    if (is_among(name, " getindex setindex! view maybeview ")) {
        size_t first_index = symbol_is(name, "setindex!") ? 3 : 2;
        if (position == 1)
            return args.count == first_index + 2 ? USE_MATRIX : USE_VECTOR;
        return position >= first_index ? USE_INDEX : USE_NUMBER;
    }
    if (position == 1 && is_among(name, " size axes ") && args.count == 3 &&
        is_second_dimension(args.items[2]))
        return USE_MATRIX;
    if (is_among(name, " eachcol eachrow "))
        return USE_MATRIX;
    if (is_among(name, " broadcasted Generator Filter map filter foreach reduce foldl sum prod maximum "
                       "minimum count any all "))
        return position == 1 && args.count > 2 ? USE_FUNCTION : USE_VECTOR;
    if (is_among(name, " eachindex zip dot materialize! ") ||
        (position == 1 &&
         is_among(name, " length iterate size axes eltype similar enumerate simd_iterator firstindex "
                        "lastindex isempty copy fill! push! sort sort! reverse cumsum extrema norm mean ")))
        return USE_VECTOR;
    return is_among(name, " : zeros ones ") ? USE_INDEX : USE_NUMBER;
}

static Use use_in_call(const Instr *call, size_t position, size_t depth) {
    const Instr *callee = call->args.items[0];
    if (!position)
        return USE_FUNCTION;
    if (callee->op != OP_LOAD_GLOBAL)
        return USE_NUMBER;
    const Binding *binding = binding_resolve(callee->binding);
    if (binding->module == base_module)
        return use_in_library_call(binding->name, call->args, position);
    Use use = USE_NUMBER;
    if (binding->value && binding->value->type->name->is_function && depth < DEEPEST_CALL)
        FOR_EACH(method, methods_of(binding->value->type)) {
            Use inner =
                method->param_count == call->args.count ? use_in_method(method, position, depth + 1) : use;
            use = MAX(use, inner);
        }
    return use;
}

static Use use_in_method(Method *method, size_t slot, size_t depth) {
    Use use = USE_NUMBER;
    FOR_EACH(block, method_code(method)->blocks)
        FOR_EACH(instr, block->instrs)
            for (size_t at = 0; instr->op == OP_CALL && at < instr->args.count; at++) {
                const Instr *arg = instr->args.items[at];
                Use here = arg->op == OP_LOAD && arg->index == slot ? use_in_call(instr, at, depth) : use;
                use = MAX(use, here);
            }
    return use;
}

static const char *argument_example(Method *method, size_t at) {
    Type *declared = type_param(type_unwrap(method->signature), at);
    declared = declared->kind == TYPE_VARARG ? declared->element : declared;
    if (type_is_leaf(declared) && !declared->is_open)
        return type_text(declared);
    if (type_is(declared, types.type))
        return "Type{T}";
    declared = declared->kind == TYPE_VAR ? declared->upper : declared;
    Use use = use_in_method(method, at, 0);
    if (use == USE_FUNCTION)
        return "typeof(abs)";
    if (use >= USE_VECTOR || !types_may_overlap(declared, types.number))
        return types_may_overlap(declared, type_array(types.float64, 2)) &&
                       (use == USE_MATRIX || !types_may_overlap(declared, type_array(types.float64, 1)))
                   ? "Matrix{T}"
                   : "Vector{T}";
    const Symbol *name = method_code(method)->slots.items[at].name;
    return use == USE_INDEX || !types_may_overlap(declared, types.float64) || (name && symbol_is(name, "n"))
               ? "Int"
               : "T";
}

const char *call_example(Method *method) {
    Text out = {0};
    text_format(&out, "%s(", method->name->bytes);
    for (size_t at = 1; at < type_unwrap(method->signature)->count; at++)
        text_format(&out, "%s::%s", at > 1 ? ", " : "", argument_example(method, at));
    text_add(&out, ")");
    return text_string(&out);
}
