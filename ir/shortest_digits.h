#pragma once

#ifdef __cplusplus
extern "C" {
#else
#include <stdbool.h>
#endif

enum { SHORTEST_DIGITS_SIZE = 32 };

// Writes the shortest "d.ddde±xx" that reads back as the same double, or float if `single`.
void shortest_digits(char *buffer, double number, bool single);

#ifdef __cplusplus
}
#endif
