// `specdemo [WHAT...]`: the verdict table, or with --emit the listings.
#include "src/cli/cells.h"
#include "src/cli/checks.h"
#include "src/cli/commands.h"
#include "src/cli/usage.h"
#include "src/inspect/stages.h"
#include "src/report/cell_reports.h"

int command_default(Options *options) {
    bool is_table = !options->stages.count;
    default_axes(options, is_table && !options->field);
    CellList cells = cells_of(options);
    bool needs_verdicts = is_table;
    FOR_EACH(expectation, options->expectations)
        needs_verdicts |= expectation.claim != CLAIM_STABLE;
    bool shows_something = is_table;
    FOR_EACH(stage, options->stages) {
        FOR_EACH(cell, cells)
            shows_something |= subject_has_stage(cell.subject, stage);
        needs_verdicts |= stage_needs_verdict(stage);
        if (stage >= STAGE_LLVM)
            FOR_EACH(cell, cells)
                require_concrete(&cell);
    }
    if (!shows_something)
        usage_error("C has no such stage. It has source, llvm, opt, asm and passes.");
    if (needs_verdicts)
        judge_cells(cells, options->syntax);

    Document document = {0};
    if (wants_data(options))
        document.data = cells_json(cells, options->stages, options->view);
    else if (is_table)
        report_verdict_table(&document, cells);
    else
        report_listings(&document, cells, options->stages, options->view);
    return conclude(options, &document, cells);
}
