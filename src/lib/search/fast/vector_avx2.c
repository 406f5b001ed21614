#include "lib/search/fast/vector.h"

#if defined(__x86_64__) && defined(__GNUC__)
#include "lib/search/fast/lanes_avx2.h"

#include "lib/search/fast/sweep_wave.h"
#include "lib/search/fast/tile_wave.h"

/* A map this large would not stay in the cache, so it is written around it. */
enum { STREAMED_SQUARES = 1 << 22 };

LANES_FUNCTION void unpack(const hop_tile *planes, int count, uint8_t codes[HOP_TILE_SQUARES]) {
    const lanes bits = _mm256_set1_epi64x((int64_t)UINT64_C(0x8040201008040201));
    const lanes bytes =
        _mm256_setr_epi64x(0, 0x0101010101010101, 0x0202020202020202, 0x0303030303030303);
    lanes sums[8];
    for (size_t i = 0; i < 8; i++) sums[i] = lanes_zero();
    for (int plane = count - 1; plane >= 0; plane--)
        for (size_t i = 0; i < 8; i++) {
            int32_t part;
            memcpy(&part, (const char *)&planes[plane] + 4 * i, sizeof part);
            lanes spread = lanes_and(_mm256_shuffle_epi8(_mm256_set1_epi32(part), bytes), bits);
            sums[i] =
                _mm256_sub_epi8(_mm256_add_epi8(sums[i], sums[i]), _mm256_cmpeq_epi8(spread, bits));
        }
    for (size_t i = 0; i < 8; i++) lanes_store(codes + 32 * i, sums[i]);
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
    bool streams = job->grid->rows * job->grid->cols >= STREAMED_SQUARES;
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

const hop_vector *hop_avx2_vector(void) {
    static const hop_vector vector = {"avx2", 1, spread_tiles, sweep_rows, unpack, widen, emit};
    bool runs = __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
                __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("popcnt");
    return runs ? &vector : NULL;
}
#else
const hop_vector *hop_avx2_vector(void) { return NULL; }
#endif
