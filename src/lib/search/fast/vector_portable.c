#include "lib/search/fast/lanes_portable.h"

#include "lib/search/fast/sweep_wave.h"
#include "lib/search/fast/tile_wave.h"

/* Bit i of a byte, as byte i of a word. */
static uint64_t bytes_of_bits(uint64_t bits) {
    uint64_t ones = UINT64_C(0x0101010101010101);
    return ((bits * ones & UINT64_C(0x8040201008040201)) + 0x7f * ones) >> 7 & ones;
}

static void unpack(const hop_tile *planes, size_t count, uint8_t codes[HOP_TILE_SQUARES]) {
    for (int first = 0; first < HOP_TILE_SQUARES; first += 8) {
        uint64_t eight = 0;
        for (size_t plane = 0; plane < count; plane++)
            eight |= bytes_of_bits(planes[plane].words[first / 64] >> first % 64 & 0xff) << plane;
        for (int i = 0; i < 8; i++) codes[first + i] = (uint8_t)(eight >> 8 * i);
    }
}

static void widen(const uint8_t *restrict codes, size_t stride, const int32_t *restrict bases,
                  size_t count, int64_t pitch, int32_t *restrict values) {
    for (size_t i = 0; i < count; i++, codes += stride, values += pitch * HOP_TILE_SIDE) {
        int32_t row[HOP_TILE_SIDE];
        for (int col = 0; col < HOP_TILE_SIDE; col++)
            row[col] = (bases[i] + codes[col]) | -(codes[col] == 0);
        if (pitch == 1) memcpy(values, row, sizeof row);
        for (size_t col = 0; pitch == 2 && col < HOP_TILE_SIDE; col++) {
            values[2 * col] = row[col];
            values[2 * col + 1] = HOP_NOT_REACHED;
        }
    }
}

static void emit(const hop_job *job, const uint64_t *kept, int64_t index, const int32_t *values,
                 int64_t count) {
    for (int64_t done = 0; done < count; done += 64) {
        int64_t size = hop_min(count - done, 64);
        const int32_t *part = values ? values + done : NULL;
        int32_t *map = job->distances + index + done;
        uint64_t bits = hop_bits_from(kept, index + done);
        if (bits)
            hop_emit_each(map, bits, part, size);
        else if (part)
            memcpy(map, part, (size_t)size * sizeof *map);
        else
            memset(map, HOP_NOT_REACHED, (size_t)size * sizeof *map);
    }
}

const hop_vector hop_portable_vector = {"tiles", 5, spread_tiles, sweep_rows, unpack, widen, emit};
