#include "ir/describe.h"
#include "src/report/cell_reports.h"

Styled signature_heading(const Cell *cell) {
    return styled(STYLE_NAME, formatted("%s → %s", signature_text(cell->instance->signature),
                                        type_text(cell->instance->result.type)));
}

const Cell *strict_twin(CellList cells, const Cell *cell) {
    const Target *strict = target_of(cell->target->cpu, cell->target->level, (MathMode){0});
    for (size_t at = 0; cell->target->math.granted == MATH_REASSOC && at < cells.count; at++)
        if (cells.items[at].instance == cell->instance && cells.items[at].target == strict)
            return &cells.items[at];
    return NULL;
}
