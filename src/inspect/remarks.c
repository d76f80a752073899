#include "src/inspect/remarks.h"

#include <stdlib.h>
#include <string.h>

RemarkList remarks_on(const Compiled *compiled, const SourceLoop *loop) {
    RemarkList found = {0};
    for (size_t at = 0; at < compiled->remarks->len; at++) {
        const char *remark = compiled->remarks->pdata[at];
        const char *text = strstr(remark, ": ");
        if (!text)
            continue;
        const Site *site = site_of_line(&compiled->emitted, strtoul(strchr(remark, ':') + 1, NULL, 10));
        const char *pragma = strstr(text, ". Use #pragma"); // advice for C
        text += strlen(": ");
        text = formatted("%.*s", (int)(pragma ? (size_t)(pragma - text) : strcspn(text, "\n")), text);
        bool is_wanted = loop_enclosing(compiled->subject->loops, site) == loop;
        FOR_EACH(earlier, found)
            is_wanted &= strcmp(earlier, text) != 0;
        if (is_wanted)
            PUSH(found, text);
    }
    return found;
}

bool mentions(RemarkList remarks, const char *words) {
    FOR_EACH(remark, remarks)
        if (strstr(remark, words))
            return true;
    return false;
}

size_t remarked_number(RemarkList remarks, const char *words) {
    size_t largest = 0;
    FOR_EACH(remark, remarks) {
        const char *rest = strstr(remark, words);
        size_t number = rest ? strtoul(rest + strcspn(rest, "0123456789"), NULL, 10) : 0;
        largest = MAX(largest, number);
    }
    return largest;
}
