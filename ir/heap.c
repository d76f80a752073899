#include "ir/heap.h"

#include "ir/hooks.h"

#include <gc/gc.h>
#include <gc/gc_inline.h>
#include <string.h>
#include <unistd.h>

// Allocating this much between collections makes the scan of LLVM's static data negligible.
enum { BYTES_BETWEEN_COLLECTIONS = 8 << 20 };

_Thread_local ThreadHeap *thread_heap;
Hooks hooks;

void heap_start(void) {
    if (thread_heap)
        return;
    GC_set_warn_proc(GC_ignore_warn_proc);
    GC_set_all_interior_pointers(1); // optimized loops keep only a pointer into their array
    GC_INIT();
    GC_set_free_space_divisor(1); // marking then costs a fixed share, whatever is alive
    // The kernel would promise more, and kill the process when it is used.
    GC_set_max_heap_size((GC_word)sysconf(_SC_PHYS_PAGES) * (GC_word)sysconf(_SC_PAGESIZE));
    GC_set_min_bytes_allocd(BYTES_BETWEEN_COLLECTIONS);
    GC_expand_hp(BYTES_BETWEEN_COLLECTIONS);
    thread_heap = GC_malloc_uncollectable(sizeof(ThreadHeap));
}

// Overflowing the stack inside the collector would leave it locked.
static void require_stack(void) {
    if ((uintptr_t)__builtin_frame_address(0) < thread_heap->stack_limit)
        hooks.stack_overflow();
}

static void *counted(void *memory, size_t size) {
    if (!memory)
        hooks.out_of_memory();
    thread_heap->bytes += size;
    thread_heap->objects++;
    return memory;
}

void *heap_refill(size_t granules) {
    require_stack();
    void **list = &thread_heap->free_lists[granules];
    GC_generic_malloc_many(granules * HEAP_GRANULE, GC_I_NORMAL, list);
    if (!*list)
        hooks.out_of_memory();
    return *list;
}

void *heap_alloc_large(size_t size) {
    require_stack();
    return counted(GC_malloc(size), size);
}

void *heap_alloc_bytes(size_t size) {
    require_stack();
    return counted(GC_malloc_atomic(size), size);
}

void *heap_copy(const void *memory, size_t size) {
    void *copy = heap_alloc(size);
    return size ? memcpy(copy, memory, size) : copy;
}
