#include <string.h>

#include "base/language.h"
#include "expect.h"
#include "support/samples.h"
#include "support/test.h"

/* Users' scripts hold these names, so none may go or change its moves. */
static const char *const promised[][2] = {
    {"king", "K"},
    {"queen", "Q"},
    {"rook", "R"},
    {"bishop", "B"},
    {"knight", "N"},
    {"pawn", "fmWfcF"},
    {"wazir", "W"},
    {"ferz", "F"},
    {"dabbaba", "D"},
    {"alfil", "A"},
    {"threeleaper", "H"},
    {"tripper", "G"},
    {"camel", "C"},
    {"zebra", "Z"},
    {"giraffe", "(4,1)"},
    {"stag", "(4,2)"},
    {"antelope", "(4,3)"},
    {"flamingo", "(6,1)"},
    {"gnu", "NC"},
    {"bison", "CZ"},
    {"okapi", "NZ"},
    {"squirrel", "NAD"},
    {"fiveleaper", "(5,0)(4,3)"},
    {"centaur", "KN"},
    {"champion", "WAD"},
    {"wizard", "FC"},
    {"alibaba", "AD"},
    {"phoenix", "WA"},
    {"kirin", "FD"},
    {"death-knight", "vNsD"},
    {"red-knight", "vNsD"},
    {"데스 나이트", "vNsD"},
    {"crab", "ffNbsN"},
    {"fibnif", "vNF"},
    {"archbishop", "BN"},
    {"princess", "BN"},
    {"chancellor", "RN"},
    {"empress", "RN"},
    {"amazon", "QN"},
    {"waran", "RN0"},
    {"nightrider", "N0"},
    {"camelrider", "C0"},
    {"zebrarider", "Z0"},
    {"dabbabarider", "D0"},
    {"alfilrider", "A0"},
    {"grasshopper", "gQ"},
    {"rookhopper", "gR"},
    {"bishophopper", "gB"},
    {"vao", "mBcpB"},
    {"leo", "mQcpQ"},
    {"xiangqi-horse", "nN"},
    {"mao", "nN"},
    {"xiangqi-elephant", "nA"},
    {"xiangqi-cannon", "mRcpR"},
    {"pao", "mRcpR"},
    {"janggi-horse", "nN"},
    {"janggi-elephant", "nZ"},
    {"janggi-cannon", "pR"},
    {"shogi-pawn", "fW"},
    {"lance", "fR"},
    {"shogi-knight", "fN"},
    {"silver", "FfW"},
    {"gold", "WfF"},
    {"dragon-horse", "BW"},
    {"dragon-king", "RF"},
    {"gryphon", "[F?R]"},
    {"griffon", "[F?R]"},
    {"manticore", "[W?B]"},
    {"osprey", "[D?B]"},
    {"ship", "v[F?R]"},
    {"hook-mover", "RasR"},
    {"picket", "[F-B]"},
    {"ski-bishop", "jB"},
    {"moa", "afsF"},
    {"moo", "afsK"},
    {"duke-falcon", "afafsKafsafKaflafrKafraflK"},
    {"rose", "qN"},
    {"crooked-bishop", "zB"},
    {"boyscout", "zB"},
    {"girlscout", "zR"},
    {"contragrasshopper", "gafK"},
    {"kangaroo", "pafgafQ"},
    {"moose", "gafsQ"},
    {"nao", "mN0cpN0"},
    {"equihopper", "equihopper"},
    {"edgehog", "edgehog"},
    {"reflecting-bishop", "reflecting-bishop"},
    {"fers", "F"},
    {"mann", "K"},
    {"commoner", "K"},
    {"cardinal", "BN"},
    {"marshal", "RN"},
    {"banshee", "BN0"},
    {"frog", "FH"},
    {"buffalo", "NCZ"},
    {"berolina-pawn", "fmFfcW"},
    {"charging-knight", "fhNrlbK"},
    {"charging-rook", "frlRrlbK"},
    {"janggi-soldier", "fsW"},
    {"tori-falcon", "FfsW"},
    {"fers-alfil", "FA"},
    {"aiwok", "RNF"},
    {"bers", "RF"},
    {"knibis", "mNcB"},
    {"biskni", "mBcN"},
    {"kniroo", "mNcR"},
    {"rookni", "mRcN"},
    {"clobber", "cW"},
    {"breakthrough", "fmWfF"},
    {"banner", "RcpRnN"},
};

TEST(every_name_keeps_its_moves) {
    for (size_t i = 0; i < COUNT_OF(promised); i++)
        assert_same_text(promised[i][0], promised[i][1]);
}

static void assert_names(const char *text, const char *name) {
    hop_piece *piece = piece_of(text);
    assert_string_equal(hop_piece_name(piece), name);
    hop_piece_free(piece);
}

TEST(the_listing_holds_each_name_once) {
    size_t names = 0;
    const hop_catalogue_entry *entry;
    for (size_t i = 0; (entry = hop_catalogue(i)); i++, names++) {
        assert_names(entry->name, entry->name);
        assert_same_text(entry->name, entry->betza);
        for (const char *const *alias = entry->aliases; *alias; alias++, names++)
            assert_names(*alias, entry->name);
    }
    assert_int_equal(names, COUNT_OF(promised));
}

TEST(the_death_knight_has_the_problems_six_moves) {
    assert_same_text("death-knight", "moves:-2,-1/-2,1/0,-2/0,2/2,-1/2,1");
}

TEST(names_match_however_they_are_typed) {
    static const char *const forms[] = {"Death Knight",      "DEATH_KNIGHT",
                                        " deathknight\r\n",  "death\u00a0knight",
                                        "death\u2011knight", "데스나이트"};
    for (size_t i = 0; i < COUNT_OF(forms); i++) assert_names(forms[i], "death-knight");
    hop_piece *piece = piece_of("vNsD");
    assert_null(hop_piece_name(piece));
    hop_piece_free(piece);
}

TEST(every_piece_answers_to_its_korean_name) {
    const hop_catalogue_entry *entry = NULL;
    for (size_t i = 0; (entry = hop_catalogue(i)); i++)
        assert_names(hop_translate(hop_language_named("ko"), entry->name), entry->name);
    /* Users' files hold these, whatever becomes of the translation. */
    static const char *const forms[][2] = {{"킹", "king"},
                                           {"퀸", "queen"},
                                           {"룩", "rook"},
                                           {"비숍", "bishop"},
                                           {"나이트", "knight"},
                                           {"폰", "pawn"},
                                           {"장기 상", "janggi-elephant"},
                                           {"장기마", "janggi-horse"},
                                           {"장기-포", "janggi-cannon"},
                                           {"나이트 라이더", "nightrider"},
                                           {"\u1105\u116e\u11a8", "rook"},
                                           {"\u1102\u1161\u110b\u1175트", "knight"}};
    for (size_t i = 0; i < COUNT_OF(forms); i++) assert_names(forms[i][0], forms[i][1]);
}

TEST(a_korean_slip_gets_a_korean_suggestion) {
    static const char *const cases[][2] = {{"나이투", "나이트"},
                                           {"비샵", "비숍"},
                                           {"데쓰나이트", "데스 나이트"},
                                           {"상", "xiangqi-elephant, janggi-elephant or alfil"},
                                           {"바둑돌", ""},
                                           {"\x82\x93\x8b\xa7\x90\xa5", ""}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        hop_piece *piece = NULL;
        hop_error error;
        assert_int_equal(hop_piece_parse(cases[i][0], &piece, &error), HOP_INVALID);
        assert_string_equal(error.suggestion, cases[i][1]);
    }
}

TEST(names_of_several_pieces_list_the_choices) {
    static const char *const cases[][2] = {
        {"Elephant", "janggi-elephant"}, {"horse", "xiangqi-horse"}, {"cannon", "janggi-cannon"},
        {"dragon", "dragon-king"},       {"lion", "KNAD"},           {"falcon", "tori-falcon"},
        {"soldier", "shogi-pawn"},       {"unicorn", "banshee"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_refused(cases[i][0], HOP_ERROR_AMBIGUOUS_PIECE, cases[i][1]);
}

TEST(misspelt_names_get_the_nearest) {
    static const char *const cases[][2] = {{"knigt", "knight"},     {"QUEN", "queen"},
                                           {"rok", "rook"},         {"Death Night", "death-knight"},
                                           {"princes", "princess"}, {"immobile", ""},
                                           {"lizard", ""},          {"rao", ""},
                                           {"equistopper", ""},     {"", ""}};
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_string_equal(
            assert_refused(cases[i][0], HOP_ERROR_UNKNOWN_PIECE, "no piece").suggestion,
            cases[i][1]);
    assert_refused("elefant", HOP_ERROR_UNKNOWN_PIECE, "janggi-elephant");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_name_keeps_its_moves),
        cmocka_unit_test(the_listing_holds_each_name_once),
        cmocka_unit_test(the_death_knight_has_the_problems_six_moves),
        cmocka_unit_test(names_match_however_they_are_typed),
        cmocka_unit_test(every_piece_answers_to_its_korean_name),
        cmocka_unit_test(a_korean_slip_gets_a_korean_suggestion),
        cmocka_unit_test(names_of_several_pieces_list_the_choices),
        cmocka_unit_test(misspelt_names_get_the_nearest),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
