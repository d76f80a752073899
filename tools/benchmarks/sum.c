// Prints the least seconds that one sum of argv[1] doubles takes. sum.jl is the same in Julia.
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

double sum_loop(const double *x, long n);

static double now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + ((double)time.tv_nsec / 1e9);
}

int main(int count, char **words) {
    long n = count == 2 ? strtol(words[1], NULL, 10) : 0;
    double *x = n > 0 ? aligned_alloc(64, (size_t)(n + 7) / 8 * 64) : NULL; // as specdemo aligns arrays
    if (!x)
        return EXIT_FAILURE;
    for (long i = 0; i < n; i++)
        x[i] = 1;
    long calls = 1 + (4000000 / n);
    double least = 1e9;
    for (int batch = 0; batch < 100; batch++) {
        double start = now();
        for (long call = 0; call < calls; call++)
            if (sum_loop(x, n) != (double)n)
                abort();
        double each = (now() - start) / (double)calls;
        least = each < least ? each : least;
    }
    printf("%g\n", least);
    free(x);
    return EXIT_SUCCESS;
}
