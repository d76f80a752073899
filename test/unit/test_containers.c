#include "test/unit/unit.h"

#include <gc/gc.h>

enum { MANY = 10000 };

TEST(a_list_keeps_its_items_through_growth_and_collection) {
    LIST(const char *) list = {0};
    for (size_t at = 0; at < MANY; at++)
        PUSH(list, formatted("%zu", at));
    GC_gcollect();
    for (size_t at = 0; at < MANY; at++)
        assert_string_equal(list.items[at], formatted("%zu", at));
    assert_int_equal(list.count, MANY);
}

TEST(a_loop_visits_only_what_the_list_held_at_its_start) {
    LIST(int) list = {0};
    FOR_EACH(item, list)
        fail_msg("an empty list gave %d", item);
    for (int item = 1; item <= 20; item++)
        PUSH(list, item);
    int total = 0;
    FOR_EACH(item, list) {
        total += item;
        PUSH(list, -item);
    }
    assert_int_equal(total, 210);
    assert_int_equal(list.count, 40);
    assert_int_equal(LAST(list), -20);
}

static bool is_same_text(const void *item, const void *key) { return !strcmp(item, key); }

TEST(a_table_tells_colliding_keys_apart) {
    Table table = {0};
    assert_null(table_find(&table, 0, is_same_text, "0"));
    for (size_t at = 0; at < 300; at++)
        table_add(&table, UINT64_MAX - (at % 3), (void *)formatted("%zu", at)); // probes wrap around
    for (size_t at = 0; at < 300; at++) {
        const char *key = formatted("%zu", at);
        assert_string_equal(table_find(&table, UINT64_MAX - (at % 3), is_same_text, key), key);
    }
    assert_null(table_find(&table, UINT64_MAX, is_same_text, "300"));
}

TEST(a_map_replaces_the_item_of_a_known_key) {
    static char keys[MANY];
    Table map = {0};
    for (size_t at = 0; at < MANY; at++)
        map_put(&map, &keys[at], &keys[MANY - 1 - at]);
    map_put(&map, &keys[7], &map);
    assert_int_equal(map.count, MANY);
    for (size_t at = 0; at < MANY; at++)
        assert_ptr_equal(map_get(&map, &keys[at]), at == 7 ? (void *)&map : &keys[MANY - 1 - at]);
    assert_null(map_get(&map, &map));
}

TEST(text_grows_and_stays_terminated) {
    Text text = {0};
    assert_string_equal(text_string(&text), "");
    text_add_bytes(&text, "abc", 2);
    text_format(&text, "%*d", MANY, 7);
    text_add(&text, "!");
    assert_int_equal(text.length, MANY + 3);
    assert_int_equal(strlen(text_string(&text)), text.length);
    assert_memory_equal(text.bytes, "ab ", 3);
    assert_string_equal(text.bytes + MANY, " 7!");
}

TEST(memory_comes_zeroed_and_counted) {
    for (size_t size = 1; size < 600; size++) {
        ThreadHeap before = *thread_heap;
        unsigned char *memory = heap_alloc(size);
        assert_int_equal(thread_heap->objects, before.objects + 1);
        assert_true(thread_heap->bytes >= before.bytes + size);
        for (size_t at = 0; at < size; at++)
            assert_int_equal(memory[at], 0);
        memset(memory, 0xff, size);
    }
}

TEST(equal_names_are_one_symbol) {
    assert_ptr_equal(symbol_of("total"), symbol_new("totals", 5));
    assert_ptr_not_equal(symbol_of("total"), symbol_of("totals"));
}

SUITE(containers, cmocka_unit_test(a_list_keeps_its_items_through_growth_and_collection),
      cmocka_unit_test(a_loop_visits_only_what_the_list_held_at_its_start),
      cmocka_unit_test(a_table_tells_colliding_keys_apart),
      cmocka_unit_test(a_map_replaces_the_item_of_a_known_key),
      cmocka_unit_test(text_grows_and_stays_terminated), cmocka_unit_test(memory_comes_zeroed_and_counted),
      cmocka_unit_test(equal_names_are_one_symbol))
