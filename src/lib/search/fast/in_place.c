/* Until a square has moved, the map holds the complement of its ways: a bit for each rule whose
 * step lands on a free square of the grid. So no move looks at an edge or a blocker, and a closed
 * square, which has no ways, is HOP_NOT_REACHED throughout. */
#include "lib/search/fast/in_place.h"

/* QUEUED is clear in a square that is in the list. */
enum { MOST_RULES = 24, QUEUED = 1 << MOST_RULES, ALL_WAYS = QUEUED - 1 };

/* A rider's list must hold all its rays from one square: this many places, and this share more. */
enum { SMALL_ROOM = 4096, SQUARES_PER_PLACE = 32 };
enum { STRETCH_WAVES = 32 }; /* between two looks for a corridor */
enum { ROWS_AHEAD = 3, COLS_AHEAD = 8 };

static int64_t room_for_moves(const hop_queue *queue, const hop_job *job) {
    return (int64_t)job->rule_count *
           (queue->has_rides ? hop_max(job->grid->rows, job->grid->cols) : 1);
}

bool hop_in_place_suits(const hop_queue *queue, const hop_job *job) {
    const hop_grid *grid = job->grid;
    if (!job->distances || job->targets.count || job->rule_count > MOST_RULES ||
        !hop_traits_within(job->traits, HOP_TRAIT_RIDES))
        return false;
    if (!queue->has_rides) return true;
    for (size_t i = 0; i < job->rule_count; i++)
        if (job->rules[i].range == 1) return false;
    return !grid->gaps &&
           room_for_moves(queue, job) <= SMALL_ROOM + grid->rows * grid->cols / SQUARES_PER_PLACE;
}

/* Which of the squares from `index` on are free. Those before or after the grid are not. */
static HOP_INLINE hop_tile free_squares(const hop_grid *grid, int64_t index) {
    const int64_t squares = grid->rows * grid->cols;
    hop_tile free = {0};
    if (index >= 0 && index + HOP_TILE_SQUARES <= squares) {
        for (int64_t i = 0; i < 4; i++)
            free.words[i] = ~hop_bits_from(grid->closed + index / 64 + i, index % 64);
        return free;
    }
    for (int64_t i = 0; i < 4; i++, index += 64) {
        int64_t first = hop_max(index, 0), count = hop_min(index + 64, squares) - first;
        if (count > 0)
            free.words[i] = (~hop_bits_from(grid->closed, first) & UINT64_MAX >> (64 - count))
                            << (first - index);
    }
    return free;
}

/* The ways of a tile's worth of squares in a line, by the eight rules from `rule` on. */
static HOP_INLINE void find_ways(const hop_vector *vector, const hop_job *job, int64_t first,
                                 size_t rule, uint8_t ways[HOP_TILE_SQUARES]) {
    const hop_tile here = free_squares(job->grid, first);
    hop_tile planes[8];
    size_t count = 0;
    for (; count < 8 && rule < job->rule_count; count++, rule++) {
        hop_step step = job->rules[rule].step;
        hop_tile there = free_squares(job->grid, first + step.row * job->grid->cols + step.col);
        for (size_t i = 0; i < 4; i++) planes[count].words[i] = here.words[i] & there.words[i];
    }
    vector->unpack(planes, count, ways);
}

/* Takes away the ways that leave by one side and so would come in at the other. */
static void close_sides(const hop_job *job) {
    const int64_t cols = job->grid->cols;
    for (int32_t *row = job->distances, *end = row + job->grid->rows * cols; row < end; row += cols)
        for (size_t i = 0; i < job->rule_count; i++) {
            int64_t across = job->rules[i].step.col;
            int32_t *side = across < 0 ? row : row + cols - across;
            for (int64_t col = 0; col < hop_abs(across); col++) side[col] |= (side[col] < 0) << i;
        }
}

/* Gives the last wave, and each square not seen, its ways. Returns how many squares are free. */
static int64_t mark_ways(const hop_vector *vector, hop_frontier *frontier, const hop_job *job) {
    for (size_t i = frontier->head; i < frontier->tail; i++)
        hop_put_bit(frontier->seen, hop_place_index(frontier->places[i]), false);
    const int64_t squares = job->grid->rows * job->grid->cols;
    int64_t free = 0;
    for (int64_t first = 0; first < squares; first += HOP_TILE_SQUARES) {
        uint8_t ways[HOP_TILE_SQUARES];
        int32_t values[HOP_TILE_SQUARES];
        find_ways(vector, job, first, 0, ways);
        for (size_t i = 0; i < HOP_TILE_SQUARES; i++) values[i] = ~ways[i];
        for (size_t rule = 8; rule < job->rule_count; rule += 8) {
            find_ways(vector, job, first, rule, ways);
            for (size_t i = 0; i < HOP_TILE_SQUARES; i++) values[i] ^= ways[i] << rule;
        }
        vector->emit(job, frontier->seen, first, values,
                     hop_min(squares - first, HOP_TILE_SQUARES));
        const hop_tile here = free_squares(job->grid, first);
        for (size_t i = 0; i < 4; i++) free += hop_count_bits(here.words[i]);
    }
    close_sides(job);
    for (size_t i = frontier->head; i < frontier->tail; i++)
        job->distances[hop_place_index(frontier->places[i])] &= ~QUEUED;
    return free;
}

static void unmark_ways(const hop_job *job) {
    int32_t *map = job->distances;
    for (int64_t i = 0, squares = job->grid->rows * job->grid->cols; i < squares; i++)
        map[i] |= -(map[i] < 0);
}

/* Eight bytes of 0 or 1; the product gathers them in its top byte. */
static HOP_INLINE uint64_t bits_of_bytes(const uint8_t *bytes) {
    uint64_t word = 0;
    for (size_t i = 0; i < 8; i++) word |= (uint64_t)bytes[i] << 8 * i;
    return word * UINT64_C(0x0102040810204080) >> 56;
}

static void mark_seen(hop_frontier *frontier, const hop_job *job) {
    const int64_t squares = job->grid->rows * job->grid->cols;
    for (int64_t first = 0; first < squares; first += 64) {
        const int32_t *map = job->distances + first;
        uint8_t is_seen[64] = {0};
        for (int64_t i = 0, count = hop_min(squares - first, 64); i < count; i++)
            is_seen[i] = map[i] >= 0;
        uint64_t bits = 0;
        for (size_t i = 0; i < 64; i += 8) bits |= bits_of_bytes(is_seen + i) << i;
        frontier->seen[first / 64] = bits;
    }
    hop_extent_add(&frontier->marked, 0, squares);
}

/* A rule's step, and the ways that a square need not try after it has been reached by that step. */
typedef struct moves {
    hop_place steps[MOST_RULES];
    int32_t needless[MOST_RULES];
} moves;

/* Whether the square before a step reaches all that the next step would. */
static bool is_detour(const hop_queue *queue, size_t count, hop_place step, hop_place next) {
    if (step + next == 0) return true;
    if (queue->has_rides) return next == step;
    for (size_t i = 0; i < count; i++)
        if (queue->steps[i] == step + next) return true;
    return false;
}

static moves moves_of(const hop_queue *queue, size_t count) {
    moves made = {0};
    for (size_t i = 0; i < count; i++) {
        made.steps[i] = queue->steps[i];
        for (size_t next = 0; next < count; next++)
            made.needless[i] |= is_detour(queue, count, queue->steps[i], queue->steps[next])
                                << next;
    }
    return made;
}

static HOP_INLINE uint32_t ways_of(int32_t square) { return ~(uint32_t)square & ALL_WAYS; }

static HOP_INLINE bool is_new(int32_t square) { return (uint32_t)square >= ~(uint32_t)ALL_WAYS; }

static HOP_INLINE hop_place *leap(const moves *by, int way, int32_t *map, hop_place from,
                                  hop_place *tail) {
    hop_place to = from + by->steps[way];
    int32_t *square = &map[hop_place_index(to)], before = *square;
    *square = before ^ (-is_new(before) & (QUEUED | (~before & by->needless[way])));
    *tail = to;
    return tail + is_new(before);
}

/* A ray stops at a square that has moved or that another has passed along the same line, since all
 * beyond it is reached already. */
static HOP_INLINE hop_place *ride(const moves *by, int way, int32_t *map, hop_place from,
                                  hop_place *tail) {
    for (hop_place to = from + by->steps[way];; to += by->steps[way]) {
        int32_t *square = &map[hop_place_index(to)], before = *square;
        if (before >= 0) return tail;
        *square = (before & ~QUEUED) | by->needless[way];
        *tail = to;
        tail += is_new(before);
        if (before >> way & 1) return tail;
    }
}

/* Takes a wave of one or two squares down straight corridors. Each step is known before the map is
 * read, so none waits for the one before. */
static void glide(const moves *by, hop_frontier *frontier, hop_job *job) {
    const int64_t size = hop_frontier_size(frontier);
    int32_t *map = job->distances, wave = (int32_t)job->wave;
    hop_place *ends[2] = {&frontier->places[frontier->head], &frontier->places[frontier->tail - 1]};
    hop_place at[2], step[2];
    int32_t only[2], needless[2];
    for (size_t i = 0; i < 2; i++) {
        at[i] = *ends[i];
        uint32_t ways = ways_of(map[hop_place_index(at[i])]);
        if (ways == 0 || ways & (ways - 1)) return;
        step[i] = by->steps[hop_lowest_bit(ways)];
        needless[i] = by->needless[hop_lowest_bit(ways)];
        only[i] = ~(int32_t)ways;
    }
    const int64_t last =
        hop_min(job->last_wave - 1, wave + (job->next_report - job->reached) / size);
    for (; wave < last; wave++) {
        for (size_t i = 0; i < 2; i++) map[hop_place_index(at[i])] = wave;
        const hop_place to[2] = {at[0] + step[0], at[1] + step[1]};
        if ((map[hop_place_index(to[0])] | needless[0]) != only[0] ||
            (map[hop_place_index(to[1])] | needless[1]) != only[1] || (to[0] == to[1] && size == 2))
            break;
        for (size_t i = 0; i < 2; i++) at[i] = to[i];
    }
    for (size_t i = 0; i < 2; i++) {
        *ends[i] = at[i];
        map[hop_place_index(at[i])] = only[i] & ~QUEUED;
    }
    job->reached += (wave - job->wave) * size;
    job->wave = wave;
}

/* A thin wave would wait for each line of the map that it enters, so those around it are asked for
 * early. */
static HOP_INLINE void foresee(const int32_t *map, int64_t index, int64_t span, int64_t squares) {
    if (index < span || index + span >= squares) return;
    HOP_PREFETCH(map + index - span);
    HOP_PREFETCH(map + index + span);
    HOP_PREFETCH(map + index - COLS_AHEAD);
    HOP_PREFETCH(map + index + COLS_AHEAD);
}

/* Spreads while the list has `room` and the waves are thin, short of the last. `left` squares of
 * the job's wave are still to move, and it returns how many are then. Waves of a square or two are
 * common here, so the job is told of them together. */
static HOP_INLINE size_t spread_stretch(const moves *by, hop_frontier *frontier, hop_job *job,
                                        int64_t thick, size_t room, size_t left, bool rides) {
    int32_t *map = job->distances, wave = (int32_t)job->wave;
    const int32_t last =
        (int32_t)hop_min(job->last_wave - 1, hop_min(job->wave + STRETCH_WAVES, INT32_MAX));
    hop_place *places = frontier->places, *tail = places + frontier->tail;
    const hop_place *at = places + frontier->head, *first = at + left, *end = first;
    const hop_place *full = places + frontier->capacity - room;
    const int64_t squares = job->grid->rows * job->grid->cols;
    const int64_t span = hop_max(ROWS_AHEAD * job->grid->cols, COLS_AHEAD);
    for (;;) {
        hop_place from = *at++;
        int32_t *here = &map[hop_place_index(from)];
        uint32_t ways = ways_of(*here);
        *here = wave;
        foresee(map, hop_place_index(from), span, squares);
        for (; ways; ways &= ways - 1)
            tail = rides ? ride(by, hop_lowest_bit(ways), map, from, tail)
                         : leap(by, hop_lowest_bit(ways), map, from, tail);
        if (tail > full) break;
        if (at < end) continue;
        if ((uint64_t)(tail - end - 1) >= (uint64_t)thick - 1 || wave == last) break;
        end = tail;
        wave++;
    }
    job->wave = wave;
    job->reached += end - first;
    frontier->head = (size_t)(at - places);
    frontier->tail = (size_t)(tail - places);
    return (size_t)(end - at);
}

static HOP_OUT_OF_LINE hop_status spread(const hop_queue *queue, hop_frontier *frontier,
                                         hop_job *job, int64_t thick) {
    const moves by = moves_of(queue, job->rule_count);
    size_t room = (size_t)room_for_moves(queue, job), left = frontier->tail - frontier->head;
    for (;;) {
        if (frontier->capacity - frontier->tail < room) {
            hop_frontier_drop_spent(frontier);
            if (hop_frontier_make_room(frontier, job, room) != HOP_OK) return HOP_LIMIT;
        }
        left = queue->has_rides ? spread_stretch(&by, frontier, job, thick, room, left, true)
                                : spread_stretch(&by, frontier, job, thick, room, left, false);
        hop_status status = job->reached >= job->next_report ? hop_job_report(job) : HOP_OK;
        int64_t size = hop_frontier_size(frontier);
        if (status != HOP_OK || size == 0) return status;
        if (left > 0) continue;
        status = hop_job_count_wave(job, size, false);
        if (status != HOP_OK || size >= thick || !hop_job_wants_more(job)) return status;
        if (size <= 2 && !queue->has_rides) glide(&by, frontier, job);
        left = (size_t)size;
    }
}

hop_status hop_in_place_spread(const hop_queue *queue, const hop_vector *vector,
                               hop_frontier *frontier, hop_job *job, int64_t thick) {
    int64_t free = mark_ways(vector, frontier, job);
    /* No later square is marked as seen, so the list need not remember any to clear. */
    hop_frontier_note(frontier, frontier->tail);
    hop_status status = spread(queue, frontier, job, thick);
    if (status != HOP_OK) return status;
    hop_queue_record(frontier, job);
    if (job->reached < free) unmark_ways(job);
    frontier->map_is_whole = true;
    if (hop_frontier_size(frontier) > 0 && hop_job_wants_more(job)) mark_seen(frontier, job);
    return HOP_OK;
}
