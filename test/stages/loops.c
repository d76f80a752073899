// Input for c_input.checks.
#include <math.h>
#include <stddef.h>

#ifndef T
#define T double
#endif

T sum(const T *x, size_t n) {
    T s = 0;
    for (size_t i = 0; i < n; i++)
        s += x[i];
    return s;
}

void axpy(T *y, T a, const T *x, size_t n) {
    for (size_t i = 0; i < n; i++)
        y[i] += a * x[i];
}

void prefix(T *x, size_t n) {
    for (size_t i = 1; i < n; i++)
        x[i] += x[i - 1];
}

size_t find(const T *x, size_t n, T wanted) {
    for (size_t i = 0; i < n; i++)
        if (x[i] == wanted)
            return i;
    return n;
}

void sines(double *x, size_t n) {
    for (size_t i = 0; i < n; i++)
        x[i] = sin(x[i]);
}

void histogram(int *counts, const int *keys, size_t n) {
    for (size_t i = 0; i < n; i++)
        counts[keys[i]]++;
}

void clear(T *x, size_t n) {
    for (size_t i = 0; i < n; i++)
        x[i] = 0;
}

static T dot(const T *x, const T *y, size_t n) {
    T s = 0;
    for (size_t i = 0; i < n; i++)
        s += x[i] * y[i];
    return s;
}

void multiply(T *y, const T *a, const T *x, size_t n) {
    for (size_t row = 0; row < n; row++)
        y[row] = dot(a + (row * n), x, n);
}

T affine(T x) { return (2 * x) + 1; }
