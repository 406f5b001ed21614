#include "lib/rules/changes.h"

#include "base/arithmetic.h"

typedef struct changer {
    const hop_puzzle *original;
    const hop_changes *changes;
    hop_variant *variant;
    hop_status status;
    hop_error *error;
} changer;

static void *copy_of(changer *changing, const void *list, size_t count, size_t size) {
    if (count == 0 || changing->status != HOP_OK) return NULL;
    void *copy =
        hop_alloc(HOP_FROM(changing->original->rules->allocator), count, size, changing->error);
    if (!copy) changing->status = HOP_LIMIT;
    return copy ? memcpy(copy, list, count * size) : NULL;
}

static void copy_lists(changer *changing) {
    hop_puzzle *puzzle = &changing->variant->puzzle;
    hop_rules *rules = &changing->variant->rules;
    hop_terrain *terrain = &puzzle->terrain;
    rules->statements =
        copy_of(changing, rules->statements, rules->statement_count, sizeof(hop_statement));
    terrain->kinds = copy_of(changing, terrain->kinds, terrain->kind_count, sizeof(hop_kind));
    puzzle->ways.at = copy_of(changing, puzzle->ways.at, puzzle->ways.count, sizeof(hop_way));
    puzzle->cells.at =
        copy_of(changing, puzzle->cells.at, puzzle->cells.count, sizeof(hop_instance));
    puzzle->goals.at =
        copy_of(changing, puzzle->goals.at, puzzle->goals.count, sizeof(hop_instance));
    puzzle->hazards = copy_of(changing, puzzle->hazards, puzzle->hazard_count, sizeof(hop_hazard));
}

/* Points an instance at the variant's own statement. False if that is left out. */
static bool carry_over(const changer *changing, hop_instance *instance) {
    const hop_statement *was = instance->statement;
    hop_statement *own =
        &changing->variant->rules.statements[was - changing->original->rules->statements];
    if (was == changing->changes->unconditional) own->condition = 0;
    instance->statement = own;
    return was != changing->changes->left_out;
}

static void change_instances(const changer *changing, hop_instances *list) {
    size_t kept = 0;
    for (size_t i = 0; i < list->count; i++)
        if (carry_over(changing, &list->at[i])) list->at[kept++] = list->at[i];
    list->count = kept;
}

static void change_ways(const changer *changing, hop_ways *ways) {
    size_t kept = 0;
    for (size_t i = 0; i < ways->count; i++) {
        hop_way way = ways->at[i];
        if (!carry_over(changing, &way.instance)) continue;
        if (!way.instance.statement->condition) way.farthest = 0;
        ways->at[kept++] = way;
    }
    ways->count = kept;
}

static void change_hazards(const hop_changes *changes, hop_puzzle *puzzle) {
    size_t kept = 0;
    for (size_t i = 0; i < puzzle->hazard_count && !(changes->lost_roles & HOP_ROLE_HAZARD); i++)
        if (puzzle->hazards[i].statement != changes->left_out)
            puzzle->hazards[kept++] = puzzle->hazards[i];
    puzzle->hazard_count = kept;
    puzzle->hazard_delay += changes->hazard_delay;
}

static void change_kinds(const hop_changes *changes, hop_terrain *terrain) {
    for (hop_kind *kind = terrain->kinds; kind < terrain->kinds + terrain->kind_count; kind++) {
        kind->roles &= ~changes->lost_roles;
        if (kind->base == changes->open_door) kind->roles &= ~(uint32_t)HOP_ROLE_DOOR;
        if (!(kind->roles & HOP_ROLE_VISIT)) kind->visit = 0;
        if ((kind->cell == HOP_CELL_BLOCKER && changes->frees_walls) ||
            (kind->cell == HOP_CELL_GAP && changes->frees_gaps))
            kind->cell = HOP_CELL_FREE;
    }
    if (changes->frees_walls) terrain->placed_walls = 0;
}

/* The digits above the vars keep their order, but not their units. */
static hop_status change_states(const changer *changing, hop_puzzle *puzzle) {
    const hop_puzzle *was = changing->original;
    const hop_changes *changes = changing->changes;
    if (changes->lost_roles & HOP_ROLE_VISIT) puzzle->visit_count = 0;
    uint64_t above = was->visit_unit / was->key_unit << puzzle->visit_count;
    puzzle->key_unit = 1;
    for (uint32_t i = 0; i < puzzle->rules->var_count; i++) {
        if (changes->vars) puzzle->vars[i] = changes->vars[i];
        uint64_t highest = (uint64_t)puzzle->vars[i].high - (uint64_t)puzzle->vars[i].low;
        if (highest >= (uint64_t)HOP_MAX_STATES / above / puzzle->key_unit)
            return HOP_FAIL(changing->error, HOP_ERROR_POSITION_LIMIT,
                            "the vars, keys and visits are past the limit of 2^62 combinations");
        puzzle->key_unit *= highest + 1;
    }
    puzzle->heading_unit = was->heading_unit / was->key_unit * puzzle->key_unit;
    puzzle->visit_unit = was->visit_unit / was->key_unit * puzzle->key_unit;
    puzzle->state_count = above * puzzle->key_unit;
    return HOP_OK;
}

hop_status hop_variant_make(const hop_puzzle *original, const hop_changes *changes,
                            hop_variant *variant, hop_error *error) {
    *variant = (hop_variant){*original, *original->rules};
    hop_puzzle *puzzle = &variant->puzzle;
    puzzle->rules = puzzle->terrain.rules = &variant->rules;
    puzzle->plain = (hop_plain){0};
    puzzle->outline.vars = puzzle->vars;
    puzzle->outline.piece = NULL;
    puzzle->outline.board = NULL;
    changer changing = {original, changes, variant, HOP_OK, error};
    copy_lists(&changing);
    if (changing.status != HOP_OK) return changing.status;
    if (changes->cuts_corners) variant->rules.corners = HOP_CORNERS_ANY;
    change_instances(&changing, &puzzle->cells);
    change_instances(&changing, &puzzle->goals);
    change_ways(&changing, &puzzle->ways);
    change_hazards(changes, puzzle);
    change_kinds(changes, &puzzle->terrain);
    return change_states(&changing, puzzle);
}

void hop_variant_free(hop_variant *variant) {
    hop_puzzle *puzzle = &variant->puzzle;
    void *lists[] = {variant->rules.statements, puzzle->terrain.kinds, puzzle->ways.at,
                     puzzle->cells.at,          puzzle->goals.at,      puzzle->hazards};
    for (size_t i = 0; i < HOP_LENGTH_OF(lists); i++) hop_free(NULL, lists[i]);
}
