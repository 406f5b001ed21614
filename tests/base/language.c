/* Messages, their translation, and the buffers and JSON that carry them. */
#include <errno.h>
#include <inttypes.h>

#include "base/json.h"
#include "base/language.h"
#include "base/text/hangul.h"
#include "base/text/utf8.h"
#include "hoppath.h"
#include "support/test.h"

static const hop_translation entries[] = {
    {{"%s cannot reach %s"}, {"%1$s{=}{은/는} '%2$s'{으로/로} 갈 수 없습니다"}},
    {{"%<PRId64> move of %zu", "%<PRId64> moves of %zu"}, {"%2$zu 중 %1$<PRId64>수"}},
    {{"rook"}, {"룩"}},
    {{"Permission denied"}, {"권한 없음"}},
    {{"not yet"}, {""}}};
static const hop_language korean = {"ko", entries, COUNT_OF(entries)};

static void assert_said(const hop_language *language, hop_message message, const char *expected) {
    hop_buffer out = {0};
    hop_say_message(&out, language, &message);
    assert_string_equal(hop_buffer_text(&out), expected);
    hop_buffer_free(&out);
}

TEST(english_is_what_printf_gives) {
    assert_said(
        NULL, hop_message_of("%.*s %c %03d %zu%% %" PRId64, 2, "abc", 'x', 7, (size_t)9, INT64_MIN),
        "ab x 007 9% -9223372036854775808");
    assert_said(&korean, hop_message_of("not yet"), "not yet");
}

TEST(a_translation_reorders_arguments_and_serves_both_numbers) {
    for (int64_t moves = 1; moves <= 2; moves++)
        assert_said(
            &korean,
            hop_message_of(HOP_PLURAL(moves, "%" PRId64 " move of %zu", "%" PRId64 " moves of %zu"),
                           moves, (size_t)5),
            moves == 1 ? "5 중 1수" : "5 중 2수");
}

TEST(particles_follow_the_sound_of_their_argument) {
    assert_said(&korean, hop_message_of("%s cannot reach %s", "rook", "e3"),
                "룩은 'e3'으로 갈 수 없습니다");
    assert_said(&korean, hop_message_of("%s cannot reach %s", "나이트", "a1"),
                "나이트는 'a1'로 갈 수 없습니다");
}

TEST(any_text_ends_as_a_korean_reads_it) {
    static const char *const texts[][48] = {
        [HOP_ENDS_IN_VOWEL] = {"2",
                               "4",
                               "5",
                               "-9",
                               "e4",
                               "3,12",
                               "1000000000000",
                               "20000000000000",
                               "(1,2)",
                               "a",
                               "K",
                               "vNsD",
                               "png",
                               "a.txt",
                               "x.py",
                               "knight",
                               "nightrider",
                               "loop",
                               "Main.java",
                               "나이트",
                               "'나이트'",
                               "\u1102\u1161",
                               "ㅏ",
                               "말다(2)",
                               "+",
                               "",
                               "\xff",
                               "64 KiB"},
        [HOP_ENDS_IN_RIEUL] = {"1", "7", "18", "a1", "0.01", "(4,1)", "L", "R", "fR", "html",
                               "camel", "FILE", "[F?R]", "말", "\u1106\u1161\u11af", "ㄹ", "*",
                               "'~'", "\"파일\"."},
        [HOP_ENDS_IN_CONSONANT] = {"0",          "3",
                                   "6",          "10",
                                   "3,10",       "200",
                                   "100000000",  "10000000000000000",
                                   "h3",         "N",
                                   "nN",         "m",
                                   "rook",       "king",
                                   "queen",      "bishop",
                                   "plane",      "--block",
                                   "a.hop",      "a.json",
                                   "1.in",       "input",
                                   "a.out",      "킹",
                                   "기린(麒麟)", "\u1105\u116e\u11a8",
                                   "ㄱ",         "#",
                                   "'.'"}};
    for (size_t ending = 0; ending < COUNT_OF(texts); ending++)
        for (const char *const *text = texts[ending]; *text; text++)
            if ((size_t)hop_ending_of(hop_span_of(*text)) != ending) fail_msg("%s", *text);
}

TEST(the_systems_errors_are_translated_where_they_stand) {
    assert_said(&korean, hop_message_of("%s cannot reach %s", "x", strerror(EACCES)),
                "x는 '권한 없음'으로 갈 수 없습니다");
}

TEST(hangul_takes_two_columns_however_it_is_stored) {
    assert_int_equal(hop_display_width(hop_span_of("a룩ㄱ漢")), 7);
    assert_int_equal(hop_display_width(hop_span_of("\u1105\u116e\u11a8e\u0301\u304b\u3099")), 5);
    assert_int_equal(hop_cut_to_width(hop_span_of("\u1105\u116e\u11a8룩"), 3).size, 9);
    assert_int_equal(hop_padding("나이트", 8), 2);
    assert_int_equal(hop_padding("나이트", 5), 0);
}

TEST(an_error_is_said_again_in_the_language_asked_for) {
    hop_piece *piece;
    hop_board *board;
    hop_search *search;
    hop_error error;
    const hop_map *map;
    hop_square start = {0, 0};
    char text[1024];
    assert_int_equal(hop_piece_parse("knight", &piece, NULL), HOP_OK);
    assert_int_equal(hop_board_new(1000, 1000, &board, NULL), HOP_OK);
    assert_int_equal(hop_search_new(piece, board, &search, NULL), HOP_OK);
    hop_search_set_max_memory(search, 65536);
    assert_int_equal(hop_find_map(search, hop_only(&start), &map, &error), HOP_LIMIT);
    hop_error_text(&error, "ko_KR.UTF-8", text, sizeof text);
    assert_non_null(strstr(text, "메모리 제한은 64 KiB인데"));
    hop_error_text(&error, "xx", text, sizeof text);
    assert_string_equal(text, error.message);
    hop_search_free(search);
    hop_board_free(board);
    hop_piece_free(piece);
}

TEST(a_fixed_buffer_is_cut_between_characters) {
    char room[6];
    hop_buffer out = hop_buffer_over(room, sizeof room);
    hop_buffer_add(&out, "가나");
    hop_buffer_add(&out, "x");
    assert_string_equal(room, "가");
    assert_true(out.failed);
}

TEST(json_keeps_text_as_text_and_large_integers_exact) {
    hop_buffer out = {0};
    hop_json json = {.out = &out};
    hop_json_open_object(&json, NULL);
    hop_json_string(&json, "text", "a\"\n\xff");
    hop_json_open_list(&json, "list");
    hop_json_integer(&json, NULL, -3);
    hop_json_integer(&json, NULL, (INT64_C(1) << 53) + 1);
    hop_json_decimal(&json, NULL, 0.25);
    hop_json_close_list(&json);
    hop_json_close_object(&json);
    assert_string_equal(
        out.bytes, "{\"text\": \"a\\\"\\n\\ufffd\", \"list\": [-3,\"9007199254740993\",0.250]}");
    hop_buffer_free(&out);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(english_is_what_printf_gives),
        cmocka_unit_test(a_translation_reorders_arguments_and_serves_both_numbers),
        cmocka_unit_test(particles_follow_the_sound_of_their_argument),
        cmocka_unit_test(any_text_ends_as_a_korean_reads_it),
        cmocka_unit_test(the_systems_errors_are_translated_where_they_stand),
        cmocka_unit_test(hangul_takes_two_columns_however_it_is_stored),
        cmocka_unit_test(an_error_is_said_again_in_the_language_asked_for),
        cmocka_unit_test(a_fixed_buffer_is_cut_between_characters),
        cmocka_unit_test(json_keeps_text_as_text_and_large_integers_exact),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
