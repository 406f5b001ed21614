/* Pieces: the Betza that a piece shows, and the Betza written for its rules, give those rules. */
#include <stdlib.h>

#include "fuzz.h"

static bool has_rule(const hop_rule *rules, size_t count, hop_rule rule) {
    for (const hop_rule *other = rules; other < rules + count; other++)
        if (other->step.row == rule.step.row && other->step.col == rule.step.col &&
            other->range == rule.range && other->flags == rule.flags)
            return true;
    return false;
}

static void require_spells(const char *betza, const hop_rule *rules, size_t count) {
    require_safe_text(betza);
    if (count == 0) {
        REQUIRE(*betza == '\0');
        return;
    }
    hop_piece *piece;
    REQUIRE(hop_piece_parse(betza, &piece, NULL) == HOP_OK);
    size_t read_count;
    const hop_rule *read = hop_piece_rules(piece, &read_count);
    REQUIRE(read_count == count);
    for (size_t i = 0; i < count; i++)
        REQUIRE(has_rule(read, count, rules[i]) && !has_rule(rules, i, rules[i]));
    hop_piece_free(piece);
}

static void check_piece(const hop_piece *piece) {
    size_t count;
    const hop_rule *rules = hop_piece_rules(piece, &count);
    if (hop_piece_note(piece)) require_safe_text(hop_piece_note(piece));
    require_spells(hop_piece_betza(piece), rules, count);
    hop_piece *copy;
    REQUIRE(hop_piece_from_rules(rules, count, &copy, NULL) == HOP_OK);
    require_spells(hop_piece_betza(copy), rules, count);
    hop_piece_free(copy);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    char *text = fuzz_string(data, size);
    hop_piece *piece;
    hop_error error = {0};
    hop_status status = hop_piece_parse(text, &piece, &error);
    if (status == HOP_OK) {
        check_piece(piece);
        hop_piece_free(piece);
    } else {
        require_sound_error(status, &error);
        REQUIRE(!piece && error.column <= 3 * (int64_t)size + 1);
        REQUIRE(hop_piece_parse(text, &piece, NULL) == status);
    }
    free(text);
    return 0;
}
