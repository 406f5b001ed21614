#include "lib/search/fast/vector.h"

#if defined(__x86_64__) && defined(__GNUC__)
#include <cpuid.h>

#include "lib/search/fast/lanes_avx2.h"

#include "lib/search/fast/sweep_wave.h"
#include "lib/search/fast/tile_wave.h"

/* One stage of turning eight registers' bytes, as 8 x 8 bits, about their diagonal. */
LANES_INLINE void swap_bits(lanes rows[8], int span, char mask) {
    for (int i = 0; i < 8; i++) {
        if (i & span) continue;
        lanes difference = lanes_and(lanes_xor(_mm256_srli_epi16(rows[i], span), rows[i + span]),
                                     _mm256_set1_epi8(mask));
        rows[i] = lanes_xor(rows[i], _mm256_slli_epi16(difference, span));
        rows[i + span] = lanes_xor(rows[i + span], difference);
    }
}

/* Three rounds deal the bytes of eight registers out in turn, within each half. */
LANES_INLINE void interleave(const lanes from[8], lanes to[8]) {
    for (size_t i = 0; i < 4; i++) {
        to[2 * i] = _mm256_unpacklo_epi8(from[i], from[i + 4]);
        to[2 * i + 1] = _mm256_unpackhi_epi8(from[i], from[i + 4]);
    }
}

LANES_FUNCTION void unpack(const hop_tile *planes, size_t count, uint8_t codes[HOP_TILE_SQUARES]) {
    lanes rows[8], dealt[8];
    for (size_t i = 0; i < 8; i++) rows[i] = i < count ? lanes_load(&planes[i]) : lanes_zero();
    swap_bits(rows, 4, 0x0f);
    swap_bits(rows, 2, 0x33);
    swap_bits(rows, 1, 0x55);
    interleave(rows, dealt);
    interleave(dealt, rows);
    interleave(rows, dealt);
    for (size_t i = 0; i < 8; i++)
        _mm256_storeu2_m128i((void *)(codes + 128 + 16 * i), (void *)(codes + 16 * i), dealt[i]);
}

LANES_INLINE void widen_eight(__m128i codes, lanes base, int32_t *values) {
    lanes wide = _mm256_cvtepu8_epi32(codes);
    lanes_store(values,
                lanes_or(_mm256_add_epi32(wide, base), _mm256_cmpeq_epi32(wide, lanes_zero())));
}

LANES_FUNCTION void widen(const uint8_t *codes, size_t stride, const int32_t *bases, size_t count,
                          int64_t pitch, int32_t *values) {
    for (size_t i = 0; i < count; i++, codes += stride) {
        lanes base = _mm256_set1_epi32(bases[i]);
        for (size_t half = 0; half < 2; half++, values += 8 * pitch) {
            __m128i eight = _mm_loadl_epi64((const void *)(codes + 8 * half));
            if (pitch == 2) {
                eight = _mm_cvtepu8_epi16(eight);
                widen_eight(_mm_srli_si128(eight, 8), base, values + 8);
            }
            widen_eight(eight, base, values);
        }
    }
}

/* For a multiple of 8 squares, up to 64; if it streams, they are whole cache lines. */
LANES_INLINE void emit_eights(int32_t *map, uint64_t kept, const int32_t *values, int64_t count,
                              bool streams) {
    const lanes to_sign = _mm256_setr_epi32(31, 30, 29, 28, 27, 26, 25, 24);
    for (int64_t i = 0; i < count; i += 8) {
        lanes eight = values ? lanes_load(values + i) : _mm256_set1_epi32(HOP_NOT_REACHED);
        if (kept) {
            lanes keep = _mm256_sllv_epi32(_mm256_set1_epi32((int)(kept >> i & 0xff)), to_sign);
            eight = _mm256_blendv_epi8(eight, lanes_load(map + i), _mm256_srai_epi32(keep, 31));
        }
        if (streams && !kept)
            _mm256_stream_si256((void *)(map + i), eight);
        else
            lanes_store(map + i, eight);
    }
}

LANES_INLINE void emit_few(int32_t *map, uint64_t kept, const int32_t *values, int64_t count) {
    int64_t most = count / 8 * 8;
    emit_eights(map, kept, values, most, false);
    hop_emit_each(map + most, kept >> most, values ? values + most : NULL, count - most);
}

LANES_FUNCTION void emit(const hop_job *job, const uint64_t *kept, int64_t index,
                         const int32_t *values, int64_t count) {
    bool streams = hop_map_is_streamed(job->grid);
    int32_t *map = job->distances + index;
    int64_t done = hop_min((int64_t)(-(uintptr_t)map % 64 / sizeof *map), count);
    emit_few(map, hop_bits_from(kept, index), values, done);
    for (; done + 64 <= count; done += 64)
        emit_eights(map + done, hop_bits_from(kept, index + done), values ? values + done : NULL,
                    64, streams);
    emit_few(map + done, hop_bits_from(kept, index + done), values ? values + done : NULL,
             count - done);
    if (streams) _mm_sfence();
}

static bool processor_has_avx2(void) {
#ifdef __APPLE__
    /* Not every toolchain for macOS has the table behind __builtin_cpu_supports. */
    const unsigned basic = bit_OSXSAVE | bit_AVX | bit_POPCNT,
                   newer = bit_AVX2 | bit_BMI | bit_BMI2;
    unsigned a = 0, b = 0, c = 0, d = 0;
    return __get_cpuid(1, &a, &b, &c, &d) && (c & basic) == basic &&
           __get_cpuid_count(7, 0, &a, &b, &c, &d) && (b & newer) == newer;
#else
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
           __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("popcnt");
#endif
}

const hop_vector *hop_avx2_vector(void) {
    static const hop_vector vector = {"avx2", 1, spread_tiles, sweep_rows, unpack, widen, emit};
    return processor_has_avx2() ? &vector : NULL;
}
#else
const hop_vector *hop_avx2_vector(void) { return NULL; }
#endif
