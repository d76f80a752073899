#include "src/runtime/evaluators.h"

const Evaluator evaluators[BUILTIN_COUNT] = {
#define BUILTIN(id, ...) eval_##id,
#include "ir/builtins.def"
#undef BUILTIN
};

Value fold_builtin(Builtin builtin, Value *args, size_t count) {
    Value in_flight = current_task->exception;
    Handler handler;
    if (CATCH(&handler)) {
        current_task->exception = in_flight;
        return NULL;
    }
    Value result = evaluators[builtin](args, count);
    handler_pop();
    return result;
}
