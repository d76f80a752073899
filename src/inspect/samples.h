// The built-in kernels: the files of samples/, embedded at build time.
#pragma once

typedef struct {
    const char *name;
    const char *text;
} Sample;

// Sorted by name, and ended by a row of zeros.
extern const Sample samples[];
