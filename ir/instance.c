#include "ir/instance.h"

Instance *instance_of(Method *method, Type *signature) {
    Instance *instance = map_get(&method->instances, signature);
    if (instance)
        return instance;
    instance = NEW(Instance);
    *instance = (Instance){.method = method, .signature = signature, .result = {.type = types.bottom}};
    instance->var_values = NEW_ARRAY(Value, method->var_count);
    if (method->var_count &&
        !type_match(signature_without_keywords(signature), method->signature, instance->var_values)) {
        Type *pattern = method->signature;
        for (size_t at = 0; at < method->var_count; at++, pattern = pattern->body)
            instance->var_values[at] = (Value)pattern->var;
    }
    map_put(&method->instances, signature, instance);
    return instance;
}

bool signature_is_leaf(const Type *signature) {
    for (size_t at = 0; at < signature->count; at++)
        if (!type_is_leaf(type_param(signature, at)))
            return false;
    return true;
}

void instance_add_backedge(InstanceList *backedges, Instance *caller) {
    if (!backedges->count || LAST(*backedges) != caller)
        PUSH(*backedges, caller);
}

void instances_invalidate(InstanceList *instances) {
    InstanceList work = *instances;
    *instances = (InstanceList){0};
    while (work.count) {
        Instance *instance = work.items[--work.count];
        if (instance->state != INFERENCE_DONE)
            continue;
        FOR_EACH(caller, instance->backedges)
            PUSH(work, caller);
        *instance = (Instance){.method = instance->method,
                               .signature = instance->signature,
                               .var_values = instance->var_values,
                               .arguments = instance->arguments,
                               .is_leaf = instance->is_leaf,
                               .result = {.type = types.bottom}};
    }
}
