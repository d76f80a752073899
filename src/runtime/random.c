// xoshiro256++, seeded as Julia seeds it.
#include "src/runtime/evaluators.h"

#include <glib.h>
#include <sys/random.h>

enum { STATE_BYTES = 32 };

Value generator_new(void) {
    Value generator = value_allocate(types.xoshiro);
    getentropy(value_payload(generator), STATE_BYTES);
    return generator;
}

EVALUATOR(task_generator) { return current_task->generator; }

EVALUATOR(draw) {
    uint64_t *state = value_payload(args[0]);
    uint64_t result = __builtin_rotateleft64(state[0] + state[3], 23) + state[0];
    uint64_t shifted = state[1] << 17;
    state[2] ^= state[0];
    state[3] ^= state[1];
    state[1] ^= state[2];
    state[0] ^= state[3];
    state[2] ^= shifted;
    state[3] = __builtin_rotateleft64(state[3], 45);
    return box_scalar(types.uint64, result);
}

// `seed_generator!(generator, integer)`: the state is the SHA-256 of the seed's 32-bit words.
EVALUATOR(seed) {
    bool is_negative = args[1]->type->name->shape == SHAPE_SIGNED && value_signed(args[1]) < 0;
    uint64_t words = is_negative ? ~(uint64_t)value_signed(args[1]) : value_bits(args[1]);
    GChecksum *hash = g_checksum_new(G_CHECKSUM_SHA256);
    g_checksum_update(hash, (const guchar *)&words, words >> 32 ? 8 : 4);
    g_checksum_update(hash, (const guchar *)"\x01", is_negative);
    g_checksum_get_digest(hash, value_payload(args[0]), &(gsize){STATE_BYTES});
    g_checksum_free(hash);
    return args[0];
}
