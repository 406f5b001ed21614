/* What scripts rely on: numbers, JSON keys, data formats and exit codes. Every route here is the
 * only shortest one. */
#include "cli/shell.h"

TEST(distance_is_a_bare_number) {
    expect("hoppath distance knight a1 h8", 0, "6\n");
    expect("hoppath distance knight a1 a1", 0, "0\n");
    expect("hoppath distance bishop a1 a2", 1, "-1\n");
    expect("hoppath distance knight a1 h8 --json", 0, "{\"distance\": 6}\n");
    expect("hoppath distance bishop a1 a2 --json", 1, "{\"distance\": null}\n");
}

TEST(json_integers_past_a_double_are_strings) {
    expect("hoppath distance wazir 0,0 0,9007199254740992 --board plane --json", 0,
           "{\"distance\": 9007199254740992}\n");
    expect("hoppath distance wazir 0,0 0,9007199254740993 --board plane --json", 0,
           "{\"distance\": \"9007199254740993\"}\n");
    expect("hoppath route rook 0,0 -9007199254740993,0 --board plane --json", 0,
           "{\"distance\": 1, \"route\": [[0,0],[\"-9007199254740993\",0]]}\n");
}

TEST(route_keeps_the_notation_of_from) {
    expect("hoppath route knight a1 3,2", 0, "2 moves\na1 b3 c5\n");
    expect("hoppath route knight 7,0 c5", 0, "2 moves\n7,0 5,1 3,2\n");
    expect("hoppath route knight 8,1 c5 --one-based", 0, "2 moves\n8,1 6,2 4,3\n");
    expect("hoppath route knight 8,1 c5 --one-based --json", 0,
           "{\"distance\": 2, \"route\": [[7,0],[5,1],[3,2]]}\n");
}

TEST(long_routes_come_as_runs) {
    expect("hoppath route wazir 0,0 0,100001 --board plane --json", 0,
           "{\"distance\": 100001, \"from\": [0,0], \"to\": [0,100001], "
           "\"runs\": [{\"steps\": [[0,1]], \"repeat\": 100001}]}\n");
    expect("hoppath route wazir 0,0 0,100000 --board plane | wc -w", 0, "100003\n");
    assert_holds(run("hoppath route wazir 0,0 0,3 --runs --json")->out, "\"runs\": [{\"steps\": ");
}

TEST(all_routes_follow_the_order_of_the_steps) {
    expect("hoppath route moves:0,1/1,0 0,0 1,1 --all", 0, "0,0 0,1 1,1\n0,0 1,0 1,1\n");
    expect("hoppath route knight a1 a1 --runs", 0, "0 moves\nfrom a1\n");
    expect("hoppath route moves:1,0/0,1 0,0 1,1 --all --limit 1", 0, "0,0 1,0 1,1\n");
    expect("hoppath route moves:0,1/1,0 0,0 1,1 --all --json", 0,
           "{\"distance\": 2, \"routes\": [\n[[0,0],[0,1],[1,1]],\n[[0,0],[1,0],[1,1]]\n]}\n");
    expect_refusal("hoppath route bishop a1 a2 --all", 1, "No route");
}

TEST(a_long_list_of_routes_starts_with_its_length) {
    const outcome *listed = run("hoppath route wazir 0,0 8,8 --board 9 --all | wc -l");
    assert_holds(listed->err, "there are 12870 shortest routes");
    assert_holds(listed->out, "12870");
    assert_holds(run("hoppath route wazir 0,0 99,99 --board 100 --all | head -n 1")->err,
                 "at least 10^58 shortest routes");
    expect("hoppath route wazir 0,0 8,8 --board 9 --all --limit 2 | wc -l", 0, "2\n");
}

TEST(count_is_exact_and_a_string_in_json) {
    expect("hoppath count wazir 0,0 49,49 --board 50", 0, "25477612258980856902730428600\n");
    expect("hoppath count knight a1 h8 --json", 0, "{\"distance\": 6, \"count\": \"108\"}\n");
    expect("hoppath count bishop a1 a2", 1, "0\n");
    expect("hoppath count bishop a1 a2 --json", 1, "{\"distance\": null, \"count\": \"0\"}\n");
}

TEST(each_reason_has_its_name) {
    static const char *const cases[][2] = {
        {"hoppath route knight a1 h8 --max-moves 5 --json", "\"reason\": \"max-moves\""},
        {"hoppath route bishop a1 a2 --json", "\"reason\": \"piece\""},
        {"hoppath explain knight 0,0 1,1 --board 3 --json", "\"reason\": \"edges\""},
        {"hoppath explain knight a1 h8 --block b3/c2 --json", "\"reason\": \"blockers\""},
        {"hoppath route bishop a1 a2", "colour"},
        {"hoppath explain bishop a1 a2", "colour"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const outcome *got = run(cases[i][0]);
        assert_int_equal(got->status, 1);
        assert_holds(got->out, cases[i][1]);
    }
    assert_holds(run(cases[0][0])->out, "{\"distance\": null, ");
}

TEST(explain_lists_waves_in_reading_order) {
    expect("hoppath explain wazir 0,1 0,3 --board 2x4 --json", 0,
           "{\"distance\": 2, \"route\": [[0,1],[0,2],[0,3]], \"waves\": [\n"
           "[[0,1]],\n[[0,0],[0,2],[1,1]],\n[[0,3],[1,0],[1,2]]\n]}\n");
    expect("hoppath explain moves:-1,-1 0,0 -1,-1 --board plane --json", 0,
           "{\"distance\": 1, \"route\": [[0,0],[-1,-1]], \"waves\": [\n[[0,0]],\n[[-1,-1]]\n]}\n");
}

TEST(map_has_every_format) {
    expect("hoppath map knight 0,0 --board 2x3 --format csv", 0, "0,-1,-1\n-1,-1,1\n");
    expect("hoppath map knight 0,0 --board 2x3 --json", 0,
           "{\"origin\": [0,0], \"distances\": [\n[0,-1,-1],\n[-1,-1,1]\n]}\n");
    expect("hoppath map wazir 0,0 --board 2x3 --format histogram", 0, "0 1\n1 2\n2 2\n3 1\n");
    expect("hoppath map wazir 0,0 --board 2x3 --format histogram --json", 0,
           "{\"histogram\": [1,2,2,1]}\n");
    expect("hoppath map knight 0,0 --board 2x3 -o m.npy && od -An -j128 -td4 -v m.npy | xargs", 0,
           "0 -1 -1 -1 -1 1\n");
    expect("od -An -N10 -tx1 m.npy", 0, " 93 4e 55 4d 50 59 01 00 76 00\n");
    assert_holds(run("tail -c +11 m.npy")->out, "i4', 'fortran_order': False, 'shape': (2, 3), }");
}

TEST(long_rows_and_large_distances_are_written_whole) {
    expect("seq -s, 0 20479 >want && hoppath map wazir 0,0 --board 1x20480 --format csv | cmp want",
           0, "");
}

TEST(a_map_of_the_plane_tells_its_origin) {
    expect("hoppath map wazir 5,-5 --board plane --max-moves 1 --json", 0,
           "{\"origin\": [4,-6], \"distances\": [\n[-1,1,-1],\n[1,0,1],\n[-1,1,-1]\n]}\n");
    assert_holds(run("hoppath map wazir 5,-5 --board plane --max-moves 1 --format csv")->err,
                 "top left square is 4,-6");
    expect_refusal("hoppath map wazir 0,0 --board plane", 2, "--max-moves");
}

TEST(piece_gives_its_reach) {
    expect("hoppath piece knight --json", 0,
           "{\"name\": \"knight\", \"betza\": \"N\", \"share\": [1,1], \"one_way\": false, "
           "\"squares\": 64, \"regions\": 1, \"diameter\": 6, \"pairs\": 4032, "
           "\"distance_sum\": 11608, \"mean_distance\": 2.878968}\n");
    assert_holds(run("hoppath piece bishop --json")->out, "\"regions\": 2, \"diameter\": null");
    assert_holds(run("hoppath piece bishop --board plane")->out, "1/2 of the squares");
    assert_holds(run("hoppath piece --json")->out,
                 "{\"name\": \"knight\", \"betza\": \"N\", \"group\": \"orthodox\", \"aliases\": ");
}

TEST(board_options_shape_the_board) {
    expect("hoppath distance rook 0,0 9,8 --board 10x9", 0, "2\n");
    expect("hoppath distance rook a1 a8 --block a4", 0, "3\n");
    expect("hoppath distance rook a1 a8 --block a4 --block b1", 0, "4\n");
    expect("hoppath distance rook a1 a3 --fen 'k2/3/R2 w - - 0 1' --capture", 0, "1\n");
    expect("hoppath distance knight a1 h8/c2", 0, "1\n");
    expect("hoppath distance knight a1 h8 --max-moves 5", 1, "-1\n");
    expect("printf '101\\n111\\n' | hoppath distance wazir 0,0 0,2 --board - --free 1", 0, "4\n");
}

TEST(marks_stand_in_for_squares) {
    expect("printf 'S#G\\n...\\n' >maze && hoppath distance wazir --board maze", 0, "4\n");
    expect("hoppath distance wazir 1,2 --board maze", 0, "1\n");
    expect("hoppath map wazir --board maze --format csv", 0, "0,-1,4\n1,2,3\n");
    expect("echo S... | hoppath distance wazir 0,2 --board -", 0, "2\n");
}

TEST(the_ending_of_a_file_names_its_format) {
    expect("hoppath distance knight a1 h8 -o upper.JSON && cat upper.JSON", 0,
           "{\"distance\": 6}\n");
    expect("hoppath distance knight a1 h8 -o d.json --format text && cat d.json", 0, "6\n");
    expect("hoppath distance knight a1 h8 -o d.out && cat d.out", 0, "6\n");
    expect("hoppath distance knight a1 h8 --json -o d.txt && cat d.txt", 0, "{\"distance\": 6}\n");
    expect("for line in 'route knight a1 h8' 'map knight a1' 'explain knight a1 h8' 'piece nZ'; do"
           "  hoppath $line -o p.svg && hoppath $line -o p.png &&"
           "  grep -c '</svg>' p.svg && head -c 4 p.png | tail -c 3 && rm p.svg p.png;"
           "done",
           0, "1\nPNG1\nPNG1\nPNG1\nPNG");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(distance_is_a_bare_number),
        cmocka_unit_test(json_integers_past_a_double_are_strings),
        cmocka_unit_test(route_keeps_the_notation_of_from),
        cmocka_unit_test(long_routes_come_as_runs),
        cmocka_unit_test(all_routes_follow_the_order_of_the_steps),
        cmocka_unit_test(a_long_list_of_routes_starts_with_its_length),
        cmocka_unit_test(count_is_exact_and_a_string_in_json),
        cmocka_unit_test(each_reason_has_its_name),
        cmocka_unit_test(explain_lists_waves_in_reading_order),
        cmocka_unit_test(map_has_every_format),
        cmocka_unit_test(long_rows_and_large_distances_are_written_whole),
        cmocka_unit_test(a_map_of_the_plane_tells_its_origin),
        cmocka_unit_test(piece_gives_its_reach),
        cmocka_unit_test(board_options_shape_the_board),
        cmocka_unit_test(marks_stand_in_for_squares),
        cmocka_unit_test(the_ending_of_a_file_names_its_format),
    };
    return cmocka_run_group_tests(tests, shell_enter, shell_leave);
}
