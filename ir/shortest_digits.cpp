// C's library cannot print the shortest digits, so this is the project's only C++.
#include "ir/shortest_digits.h"

#include <charconv>

void shortest_digits(char *buffer, double number, bool single) {
    char *end = buffer + SHORTEST_DIGITS_SIZE - 1;
    auto form = std::chars_format::scientific;
    *(single ? std::to_chars(buffer, end, static_cast<float>(number), form)
             : std::to_chars(buffer, end, number, form))
         .ptr = '\0';
}
