// Types and signatures as Julia writes them.
#include "ir/describe.h"

#include "ir/hooks.h"
#include "ir/method.h"
#include "ir/value.h"

void describe_module(Text *out, const Module *module) {
    if (module->parent != module) {
        describe_module(out, module->parent);
        text_add(out, ".");
    }
    text_add(out, module->name->bytes);
}

static void describe_name(Text *out, const TypeName *name) {
    bool hidden = name->module == base_module && hooks.exporter && !hooks.exporter(name->name);
    bool visible = name->module == main_module || module_binding(main_module, name->name)->origin;
    if (name->module == base_module ? hidden : !visible) {
        describe_module(out, name->module);
        text_add(out, ".");
    }
    text_add(out, name->name->bytes);
}

static bool is_among(Value param, TypeList vars) {
    FOR_EACH(var, vars)
        if ((Value)var == param)
            return true;
    return false;
}

// `in_place` are variables that appear nowhere else, and so need no name: `Vector{<:Real}`.
static void describe_params(Text *out, const Value *params, size_t count, TypeList in_place) {
    for (size_t at = 0; at < count; at++) {
        text_add(out, at ? ", " : "{");
        bool nameless = is_among(params[at], in_place);
        text_add(out, nameless ? "<:" : "");
        describe_value(out, nameless ? (Value)((Type *)params[at])->upper : params[at]);
    }
    text_add(out, count ? "}" : "");
}

static void describe_tuple_type(Text *out, Type *type) {
    bool uniform = type->count > 3;
    for (size_t at = 1; at < type->count; at++)
        uniform &= type->params[at] == type->params[0];
    if (uniform) {
        text_format(out, "NTuple{%zu, %s}", type->count, type_text(type_param(type, 0)));
        return;
    }
    text_add(out, type->count ? "Tuple" : "Tuple{}");
    if (type != types.tuple)
        describe_params(out, type->params, type->count, (TypeList){0});
}

static void describe_named_tuple_type(Text *out, Type *type) {
    text_add(out, "@NamedTuple{");
    for (size_t at = 0; type_field(type, at); at++)
        text_format(out, "%s%s::%s", at ? ", " : "", type_field_name(type, at)->bytes,
                    type_text(type_field(type, at)));
    text_add(out, "}");
}

static const char *array_alias(const Type *type) {
    bool is_array = type_is(type, types.array);
    if ((!is_array && !type_is(type, types.abstract_array)) || type->params[1]->type != types.int64)
        return NULL;
    if (value_int(type->params[1]) == 1)
        return is_array ? "Vector" : "AbstractVector";
    if (value_int(type->params[1]) == 2)
        return is_array ? "Matrix" : "AbstractMatrix";
    return NULL;
}

static bool is_library_family(const Type *type, const char *name) {
    return type->name->module == base_module && symbol_is(type->name->name, name);
}

static void describe_data_type(Text *out, Type *type, TypeList in_place) {
    const TypeName *name = type->name;
    if (type_is(type, types.tuple)) {
        describe_tuple_type(out, type);
    } else if (type_is(type, types.named_tuple) && type->is_concrete) {
        describe_named_tuple_type(out, type);
    } else if (name->is_function) {
        text_format(out, name->name->bytes[0] == '#' ? "var\"%s\"" : "typeof(%s)", name->name->bytes);
        describe_params(out, type->params, type->count, in_place);
    } else if (is_library_family(type, "Complex") && type->is_concrete &&
               type_is_primitive(type_param(type, 0)) && type_param(type, 0)->name->shape == SHAPE_FLOAT) {
        text_format(out, "ComplexF%zu", 8 * type_param(type, 0)->name->primitive_size);
    } else {
        const char *alias = array_alias(type);
        size_t count = alias ? 1 : type->count;
        while (count && is_among(type->params[count - 1], in_place) &&
               type_param(type, count - 1)->upper == name->vars.items[count - 1]->upper)
            count--;
        if (alias)
            text_add(out, alias);
        else
            describe_name(out, name);
        describe_params(out, type->params, count, in_place);
    }
}

static bool is_used_once(const Type *var, const Type *data) {
    size_t uses = 0;
    for (size_t at = 0; at < data->count; at++) {
        const Type *param = is_type(data->params[at]) ? type_param(data, at) : types.any;
        if (param != var && type_mentions((Value)(param->kind == TYPE_VAR ? param->upper : param), var))
            return false;
        uses += param == var;
    }
    return uses == 1 && var->lower == types.bottom;
}

void describe_bounds(Text *out, const Type *var) {
    bool has_lower = var->lower != types.bottom;
    bool has_upper = var->upper != types.any;
    if (has_lower && has_upper)
        text_format(out, "%s<:", type_text(var->lower));
    text_add(out, var->var_name->bytes);
    if (has_lower || has_upper)
        text_format(out, has_upper ? "<:%s" : ">:%s", type_text(has_upper ? var->upper : var->lower));
}

void describe_where_clause(Text *out, TypeList vars) {
    for (size_t at = 0; at < vars.count; at++) {
        text_format(out, "%s%s", at ? ", " : " where ", !at && vars.count > 1 ? "{" : "");
        describe_bounds(out, vars.items[at]);
    }
    text_add(out, vars.count > 1 ? "}" : "");
}

static void describe_where(Text *out, Type *type) {
    Type *body = type_unwrap(type);
    TypeList in_place = {0};
    TypeList named = {0};
    for (; type->kind == TYPE_UNIONALL; type = type->body) {
        if (body->kind == TYPE_DATA && !type_is(body, types.tuple) && is_used_once(type->var, body))
            PUSH(in_place, type->var);
        else
            PUSH(named, type->var);
    }
    if (body->kind == TYPE_DATA)
        describe_data_type(out, body, in_place);
    else
        describe_type(out, body);
    describe_where_clause(out, named);
}

void describe_type(Text *out, Type *type) {
    switch (type->kind) {
    case TYPE_DATA:
        describe_data_type(out, type, (TypeList){0});
        break;
    case TYPE_UNION:
        text_add(out, type->count ? "Union" : "Union{}");
        describe_params(out, type->params, type->count, (TypeList){0});
        break;
    case TYPE_VAR:
        text_add(out, type->var_name->bytes);
        break;
    case TYPE_UNIONALL:
        describe_where(out, type);
        break;
    case TYPE_VARARG:
        text_add(out, "Vararg");
        describe_params(out, (Value[]){(Value)type->element, type->length}, type->length ? 2 : 1,
                        (TypeList){0});
        break;
    }
}

const char *type_text(Type *type) { return value_text((Value)type); }

void describe_called(Text *out, Type *callee) {
    if (type_is(callee, types.type) && !callee->is_open)
        describe_value(out, callee->params[0]);
    else if (callee->kind == TYPE_DATA && callee->name->is_function)
        text_add(out, callee->name->name->bytes);
    else
        text_format(out, "(::%s)", type_text(callee));
}

const char *signature_text(Type *signature) {
    Text out = {0};
    Type *given = type_param(signature, 0);
    Type *callee = type_param(signature_without_keywords(signature), 0);
    describe_called(&out, callee);
    text_add(&out, "(");
    for (size_t at = 1; at < signature->count; at++)
        text_format(&out, "%s::%s", at > 1 ? ", " : "", type_text(type_param(signature, at)));
    Type *keywords = given == callee ? NULL : type_param(given, 1);
    for (size_t at = 0; keywords && type_field_name(keywords, at); at++)
        text_format(&out, "%s%s::%s", at ? ", " : "; ", type_field_name(keywords, at)->bytes,
                    type_text(type_field(keywords, at)));
    text_add(&out, ")");
    return text_string(&out);
}
