// Blocks, branches, loops and `try`.
#include "src/syntax/lowering.h"

static Instr *nothing(void) { return instr_constant(value_nothing); }

static void jump_to(Lowerer *lowerer, Block *target) { build_jump(&lowerer->function->builder, target); }

static void fall_into(Lowerer *lowerer, Block *target) {
    jump_to(lowerer, target);
    continue_in(lowerer, target);
}

static void lower_condition(Lowerer *lowerer, Node *condition, Block *if_true, Block *if_false) {
    if ((condition->kind != NODE_AND && condition->kind != NODE_OR) || condition->flags & NODE_DOTTED) {
        Instr *value = lower(lowerer, condition);
        build_branch(builder_at(lowerer, condition), value, if_true, if_false);
        return;
    }
    Block *second = new_block(lowerer);
    lower_condition(lowerer, child(condition, 0), condition->kind == NODE_AND ? second : if_true,
                    condition->kind == NODE_AND ? if_false : second);
    continue_in(lowerer, second);
    open_region(lowerer, false);
    lower_condition(lowerer, child(condition, 1), if_true, if_false);
    close_region(lowerer);
}

// Where the branches of an expression leave their value. A statement has none.
typedef struct {
    bool has_value;
    size_t slot;
    Block *end;
} Merge;

static Merge new_merge(Lowerer *lowerer, bool has_value) {
    return (Merge){has_value, has_value ? new_slot(lowerer, NULL) : 0, new_block(lowerer)};
}

static void merge_value(Lowerer *lowerer, Merge merge, Instr *value) {
    if (merge.has_value)
        build_store(&lowerer->function->builder, merge.slot, value);
    jump_to(lowerer, merge.end);
}

static Instr *merged(Lowerer *lowerer, Merge merge, const Node *node) {
    continue_in(lowerer, merge.end);
    return merge.has_value ? build_load(builder_at(lowerer, node), merge.slot) : nothing();
}

static Instr *lower_form(Lowerer *lowerer, Node *node, bool has_value);

static Instr *lower_part(Lowerer *lowerer, Node *node, bool has_value) {
    bool branches =
        node->kind == NODE_IF || node->kind == NODE_AND || node->kind == NODE_OR || node->kind == NODE_BLOCK;
    return branches && !is_broadcast(node) ? lower_form(lowerer, node, has_value) : lower(lowerer, node);
}

static Instr *lower_if(Lowerer *lowerer, const Node *node, Node *if_true, Node *if_false, bool has_value) {
    Block *blocks[] = {new_block(lowerer), new_block(lowerer)};
    Node *bodies[] = {if_true, if_false};
    Merge merge = new_merge(lowerer, has_value);
    for (size_t side = 0; side < 2; side++)
        if (!has_value && (!bodies[side] || bodies[side]->kind == NODE_LITERAL))
            blocks[side] = merge.end;
    lower_condition(lowerer, child(node, 0), blocks[0], blocks[1]);
    for (size_t side = 0; side < 2; side++) {
        if (blocks[side] == merge.end)
            continue;
        continue_in(lowerer, blocks[side]);
        open_region(lowerer, false);
        merge_value(lowerer, merge, bodies[side] ? lower_part(lowerer, bodies[side], has_value) : nothing());
        close_region(lowerer);
    }
    return merged(lowerer, merge, node);
}

static Exit *push_exit(Lowerer *lowerer, Exit exit) {
    exit.outer = lowerer->function->exits;
    exit.scope = lowerer->scope;
    exit.outer_handler = lowerer->function->handler;
    return lowerer->function->exits = heap_copy(&exit, sizeof exit);
}

static void mark_loop(Lowerer *lowerer, Block *header, const Node *node) {
    Loop *loop = NEW(Loop);
    *loop = (Loop){builder_at(lowerer, node)->site, node->flags & NODE_SIMD, node->flags & NODE_IVDEP};
    header->loop = loop;
}

static void lower_loop_body(Lowerer *lowerer, Node *body, Exit exit) {
    const Exit *pushed = push_exit(lowerer, exit);
    declare_assigned(lowerer, body);
    lower_part(lowerer, body, false);
    lowerer->function->exits = pushed->outer;
}

static Instr *lower_while(Lowerer *lowerer, Node *node) {
    Block *header = new_block(lowerer);
    Block *body = new_block(lowerer);
    Block *end = new_block(lowerer);
    mark_loop(lowerer, header, node);
    fall_into(lowerer, header);
    open_region(lowerer, true);
    lower_condition(lowerer, child(node, 0), body, end);
    continue_in(lowerer, body);
    push_scope(lowerer, true);
    lower_loop_body(lowerer, child(node, 1), (Exit){.break_target = end, .continue_target = header});
    pop_scope(lowerer);
    close_region(lowerer);
    build_jump(builder_at(lowerer, child(node, 0)), header);
    continue_in(lowerer, end);
    return nothing();
}

// Stores the next (element, state), and branches on whether there is one.
static void advance(Lowerer *lowerer, Node *call, size_t slot, Block *body, Block *end) {
    Instr *next = lower(lowerer, call);
    Builder *builder = builder_at(lowerer, call);
    build_store(builder, slot, next);
    build_branch(builder,
                 build_builtin(builder, BUILTIN_identical, OPERANDS(build_load(builder, slot), nothing())),
                 end, body);
}

static Instr *part_of_next(Builder *builder, size_t slot, int64_t part) {
    return build_builtin(builder, BUILTIN_getfield,
                         OPERANDS(build_load(builder, slot), instr_constant(box_int(part))));
}

// One level of `for a in A, b in B`. `break` leaves them all.
static void lower_iteration(Lowerer *lowerer, Node *loop, size_t level, Block *break_target) {
    Node *iteration = child(child(loop, 0), level);
    Span span = iteration->span;
    Node *collection = lower_once(lowerer, child(iteration, 1));
    if (loop->flags & NODE_SIMD)
        collection = lower_once(lowerer, BASE_CALL(span, "simd_iterator", collection));
    size_t next = new_slot(lowerer, NULL);
    lowerer->function->builder.code->slots.items[next].is_iterator = true;
    lowerer->function->builder.code->has_simd |= loop->flags & NODE_SIMD;
    Block *body = new_block(lowerer);
    Block *latch = new_block(lowerer);
    Block *end = level ? new_block(lowerer) : break_target;
    mark_loop(lowerer, body, loop);
    advance(lowerer, BASE_CALL(span, "iterate", collection), next, body, end);

    continue_in(lowerer, body);
    open_region(lowerer, true);
    push_scope(lowerer, true);
    Instr *element = part_of_next(builder_at(lowerer, iteration), next, 1);
    Instr *state = part_of_next(builder_at(lowerer, iteration), next, 2);
    if (!(child(iteration, 0)->flags & NODE_OUTER))
        declare_pattern(lowerer, child(iteration, 0));
    else if (!find_variable(lowerer, child(iteration, 0)->name))
        SYNTAX_ERROR(lowerer, child(iteration, 0), "`for outer` needs a local variable of this name");
    assign(lowerer, child(iteration, 0), element);
    if (level + 1 < child(loop, 0)->args.count)
        lower_iteration(lowerer, loop, level + 1, break_target);
    else
        lower_loop_body(lowerer, child(loop, 1),
                        (Exit){.break_target = break_target,
                               .continue_target = latch,
                               .is_simd = loop->flags & NODE_SIMD});
    pop_scope(lowerer);
    close_region(lowerer);
    fall_into(lowerer, latch);
    advance(lowerer, BASE_CALL(span, "iterate", collection, lowered(span, state)), next, body, end);
    continue_in(lowerer, end);
}

static Instr *lower_let(Lowerer *lowerer, Node *node, size_t first) {
    if (first == child(node, 0)->args.count) {
        push_scope(lowerer, false);
        Instr *value = lower_in_scope(lowerer, child(node, 1));
        pop_scope(lowerer);
        return value;
    }
    Node *binding = child(child(node, 0), first);
    Instr *initial = binding->kind == NODE_ASSIGN ? lower(lowerer, child(binding, 1)) : NULL;
    push_scope(lowerer, false);
    declare_pattern(lowerer, initial ? child(binding, 0) : binding);
    if (initial) {
        assign(lowerer, child(binding, 0), initial);
    } else if (binding->kind == NODE_FUNCTION) {
        declare_assigned(lowerer, binding);
        lower(lowerer, binding);
    }
    Instr *value = lower_let(lowerer, node, first + 1);
    pop_scope(lowerer);
    return value;
}

// Ends a `try` on the way out of it. Its `finally` is lowered anew for each such way.
static void leave_try(Lowerer *lowerer, const Exit *exit) {
    Function *function = lowerer->function;
    build(&function->builder, OP_LEAVE, NULL, 0);
    function->handler = exit->outer_handler;
    function->exits = exit->outer;
    fall_into(lowerer, new_block(lowerer));
    if (!exit->finally)
        return;
    Scope *scope = lowerer->scope;
    lowerer->scope = exit->scope;
    lower_in_scope(lowerer, exit->finally);
    lowerer->scope = scope;
}

// Leaves every `try` up to `last`, then jumps or returns. What follows is unreachable.
static Instr *leave_to(Lowerer *lowerer, const Exit *last, const Node *node, Block *target, Instr *returned) {
    Function *function = lowerer->function;
    Exit *exits = function->exits;
    Block *handler = function->handler;
    for (const Exit *exit = exits; exit != last; exit = exit->outer)
        if (!exit->break_target)
            leave_try(lowerer, exit);
    if (target)
        build_jump(builder_at(lowerer, node), target);
    else
        build(builder_at(lowerer, node), OP_RETURN, &returned, 1);
    function->exits = exits;
    function->handler = handler;
    continue_in(lowerer, new_block(lowerer));
    return nothing();
}

void lower_return(Lowerer *lowerer, const Node *node, Instr *value) {
    if (lowerer->function->return_type)
        value =
            lower(lowerer, converted(lowerer, lowerer->function->return_type, lowered(node->span, value)));
    leave_to(lowerer, NULL, node, NULL, value);
}

static Instr *lower_loop_exit(Lowerer *lowerer, const Node *node) {
    const char *word = node->kind == NODE_BREAK ? "break" : "continue";
    const Exit *loop = lowerer->function->exits;
    while (loop && !loop->break_target)
        loop = loop->outer;
    if (!loop || loop->is_simd)
        SYNTAX_ERROR(lowerer, node, loop ? "`%s` is not allowed in a @simd loop" : "`%s` is outside a loop",
                     word);
    return leave_to(lowerer, loop, node,
                    node->kind == NODE_BREAK ? loop->break_target : loop->continue_target, NULL);
}

// Lowers `body` under a handler. Control continues after it, outside the handler.
static Instr *lower_guarded(Lowerer *lowerer, const Node *node, Node *body, Block *handler, Node *finally) {
    Block *start = new_block(lowerer);
    Instr *enter = build(builder_at(lowerer, node), OP_TRY, NULL, 0);
    enter->targets[0] = start;
    enter->targets[1] = handler;
    lowerer->function->builder.code->has_try = true;
    const Exit *exit = push_exit(lowerer, (Exit){.finally = finally});
    lowerer->function->handler = handler;
    continue_in(lowerer, start);
    open_region(lowerer, false);
    Instr *value = lower_in_scope(lowerer, body);
    close_region(lowerer);
    leave_try(lowerer, exit);
    return value;
}

static Instr *lower_catch(Lowerer *lowerer, const Node *node, Instr *caught) {
    Function *function = lowerer->function;
    Instr *outer = function->caught;
    function->caught = caught;
    push_scope(lowerer, true);
    if (child(node, 1)) {
        declare_pattern(lowerer, child(node, 1));
        assign(lowerer, child(node, 1), caught);
    }
    Instr *value = lower_in_scope(lowerer, child(node, 2));
    pop_scope(lowerer);
    function->caught = outer;
    return value;
}

static Instr *lower_try(Lowerer *lowerer, const Node *node) {
    Node *finally = child(node, 3);
    Node *body = child(node, 0);
    if (finally && child(node, 2)) {
        body = node_copy(node);
        body->args.items[3] = NULL;
    }
    Block *handler = new_block(lowerer);
    Merge merge = new_merge(lowerer, true);
    Instr *value = lower_guarded(lowerer, node, body, handler, finally);
    open_region(lowerer, false);
    merge_value(lowerer, merge, !finally && child(node, 4) ? lower_in_scope(lowerer, child(node, 4)) : value);
    close_region(lowerer);

    continue_in(lowerer, handler);
    open_region(lowerer, false);
    Instr *caught = build_builtin(builder_at(lowerer, node), BUILTIN_caught, NULL, 0);
    if (finally) {
        lower_in_scope(lowerer, finally);
        merge_value(lowerer, merge, build_builtin(builder_at(lowerer, node), BUILTIN_rethrow, &caught, 1));
    } else {
        merge_value(lowerer, merge, lower_catch(lowerer, node, caught));
    }
    close_region(lowerer);
    return merged(lowerer, merge, node);
}

static Instr *lower_form(Lowerer *lowerer, Node *node, bool has_value) {
    Instr *value = nothing();
    switch (node->kind) {
    case NODE_BLOCK:
        for (size_t at = 0; at < node->args.count; at++)
            value = lower_part(lowerer, child(node, at), has_value && at + 1 == node->args.count);
        return value;
    case NODE_IF:
        return lower_if(lowerer, node, child(node, 1), child(node, 2), has_value);
    case NODE_AND:
        return lower_if(lowerer, node, child(node, 1), node_literal(node->span, value_false), has_value);
    case NODE_OR:
        return lower_if(lowerer, node, node_literal(node->span, value_true), child(node, 1), has_value);
    case NODE_WHILE:
        return lower_while(lowerer, node);
    case NODE_FOR:
        lower_iteration(lowerer, node, 0, new_block(lowerer));
        return value;
    case NODE_LET:
        return lower_let(lowerer, node, 0);
    case NODE_TRY:
        return lower_try(lowerer, node);
    case NODE_RETURN:
        lower_return(lowerer, node, child(node, 0) ? lower(lowerer, child(node, 0)) : value);
        return value;
    default:
        return lower_loop_exit(lowerer, node);
    }
}

Instr *lower_control(Lowerer *lowerer, Node *node) { return lower_form(lowerer, node, true); }
