/* Nested lists and grids of numbers. */
#include "lib/board/table.h"
#include "picture.h"
#include "support/test.h"

#define PICTURE ".#./..#"

TEST(a_list_is_read_as_any_language_writes_it) {
    static const char *const texts[] = {
        "[[0,1,0],[0,0,1]]",
        "[[0 1 0]\n [0 0 1]]\n",
        "[[0. 1. 0.]\n [-0. 0.0e+00 10e-1]]",
        "array([[False,  True, False],\n       [False, False,  True]], dtype=bool)",
        "# the maze\ngrid = [\n  [0, 1, 0],  # it's [the top]\n  [0, 0, 1],\n]\n",
        "maze = np.array(\n    ((0, 1, 0), (0, 0, 1))\n)",
        "int maze[2][3] =\n{\n  {0, 1u, 0}, // top\n  {0, /* free */ 0.0f, 1}\n};\n",
        "int[][] maze = new int[][] {{0, 1, 0}, {0, 0, 1}};",
        "let maze = vec![vec![0, 1, 0], vec![0, 0, 1]];",
        "{\n  \"grid\": [[false, true, false], [false, false, true]]\n}",
        "```json\n[[0,1,0],[0,0,1]]\n```\n",
        "[0, 1, 0]\n[0, 0, 1]\n",
        "['.', '#', '.']\n['.', '.', '#']\n",
        "[\".#.\", \"..#\"]",
        "['.#.\\n', '..\\u0023\\n']",
        "const char *maze[] = {\" # \", \"  #\"};",
        "[['0' '1' '0']\n ['0' '0' '1']]",
        "[[[0,1,0],[0,0,1]]]",
        "[[np.int64(0), np.True_, np.False_], [np.str_('.'), 0, np.float64(1.0)]]",
        "array([[0, 1, 0], [0, 0, 1]],\n      dtype=uint8)",
    };
    for (size_t i = 0; i < COUNT_OF(texts); i++)
        assert_readings(&(reading){texts[i], PICTURE, NULL, NULL}, 1);
}

TEST(values_mean_what_the_legend_or_the_free_cells_say) {
    static const reading cases[] = {
        {"[['S', 1, 0], ['~', 0, 'G']]", "S#./~.G", NULL, NULL},
        {"[\".+.\", \"..\\ud83e\\uddf1\"]", PICTURE, NULL, "."},
        {"[[1, 0, 1], [1, 1, nan]]", PICTURE, NULL, "1"},
        {"[[0, 0.5, 0], [0, 0, 1e99]]", PICTURE, NULL, "0"},
        {"-1,27,-1\n-1,-1,2147483675\n", PICTURE, NULL, "-1"},
        {"2 3\n\"-1\";27; 7;\r\n7;-1;0;\r\n", PICTURE, NULL, "-1,7"},
        {" 10  1 10\n 10 10  0\n", PICTURE, NULL, "10"},
        {"-1\n27\n-1\n", "./#/.", NULL, "-1"},
    };
    assert_readings(cases, COUNT_OF(cases));
}

TEST(doubtful_readings_get_a_note) {
    static const reading cases[] = {
        {"import x\ng = [[0,1,0],[0,0,1]]\nprint(g)\n", PICTURE, "line 2: only the list", NULL},
        {"['0 1', '0 0']", "..#/...", "each space", NULL},
        {"Ground\n-1,27,-1\n-1,-1,3\n", PICTURE, "title", "-1"},
        {"-1,27,-1\n\n-1,-1,3\n", PICTURE, "line 2: a blank line", "-1"},
        {"-1\n-1\n", "../..", "not the whole as a number", "-1"},
        {"[[3, 4]]", "##", "no cell holds", "-1"},
    };
    assert_readings(cases, COUNT_OF(cases));
}

TEST(faults_name_their_line_and_cause) {
    static const refusal cases[] = {
        {"[[0,1],\n[0]]", HOP_ERROR_RAGGED_ROW, 2, "[0] has a length of 1"},
        {"['..',\n'...']", HOP_ERROR_RAGGED_ROW, 2, "length of 3"},
        {"[[0,1],\n0]", HOP_ERROR_RAGGED_ROW, 2, "side by side"},
        {"[[0,1],\n[0,1", HOP_ERROR_RAGGED_ROW, 2, "never closed"},
        {"[[0,,1]]", HOP_ERROR_UNKNOWN_CELL, 1, "out of place"},
        {"[[0,1}]", HOP_ERROR_UNKNOWN_CELL, 1, "out of place"},
        {"[[0 0 ... 0]]", HOP_ERROR_UNKNOWN_CELL, 1, "left out"},
        {"[[0, WALL]]", HOP_ERROR_UNKNOWN_CELL, 1, "'WALL'"},
        {"[[0, 2]]", HOP_ERROR_UNKNOWN_CELL, 0, "2 at 0,1"},
        {"[[1.00000000000000000001]]", HOP_ERROR_UNKNOWN_CELL, 0, "--free 0"},
        {"['.+']", HOP_ERROR_UNKNOWN_CELL, 0, "'+' at 0,1"},
        {"[['.', 35]]", HOP_ERROR_UNKNOWN_CELL, 0, "mixes"},
        {"[[]]", HOP_ERROR_NO_GRID, 1, "empty"},
        {"steps = [[0,1],[1,0]]\ng = [[0,0]]", HOP_ERROR_NO_GRID, 2, "second list"},
        {"[[[0]],[[0]]]", HOP_ERROR_BOARD_SIZE, 0, "2 x 1 x 1"},
        {"[[[[0]]]]", HOP_ERROR_BOARD_SIZE, 1, "three deep"},
    };
    assert_refusals(cases, COUNT_OF(cases));
}

TEST(a_table_keeps_its_layers_and_values) {
    static const struct {
        const char *text;
        hop_table_kind kind;
        int32_t values[4];
    } cases[] = {
        {"[[[-1],[27]],[[3e2],[0.5]]]", HOP_TABLE_NUMBERS, {-1, 27, 300, HOP_TABLE_OTHER}},
        {"-1\n27\n\n300\n4\n", HOP_TABLE_NUMBERS, {-1, 27, 300, 4}},
        {"[[['a'],['7']],[['#'],['A']]]", HOP_TABLE_CHARACTERS, {'a', 7, '#', 'A'}},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        hop_table table;
        assert_int_equal(
            hop_table_read(NULL, cases[i].text, strlen(cases[i].text), true, &table, NULL), HOP_OK);
        assert_int_equal(table.kind, cases[i].kind);
        assert_true(table.layers == 2 && table.rows == 2 && table.cols == 1);
        assert_memory_equal(table.values, cases[i].values, sizeof cases[i].values);
        hop_table_free(&table);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_list_is_read_as_any_language_writes_it),
        cmocka_unit_test(values_mean_what_the_legend_or_the_free_cells_say),
        cmocka_unit_test(doubtful_readings_get_a_note),
        cmocka_unit_test(faults_name_their_line_and_cause),
        cmocka_unit_test(a_table_keeps_its_layers_and_values),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
