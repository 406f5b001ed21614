/* The console, which Wine shows on a terminal by redrawing it. */
#include <termios.h>
#include <unistd.h>

#include "cli/shell.h"

/* Wine reports STATUS_CONTROL_C_EXIT by its last byte. */
enum { ENDED_BY_CTRL_C = 0x3a };

static const char *screen(const char *line, int columns, int status) {
    dialogue *talk = dialogue_begin(line, columns);
    assert_int_equal(dialogue_end(talk), status);
    return talk->seen;
}

TEST(korean_is_shown_in_any_code_page) {
    expect("cp \"$HOPPATH_EXE\" h.exe", 0, "");
    const char *seen = screen("LC_ALL=C.UTF-8 wine cmd /c "
                              "'chcp 437 & h map king --board 없음.txt & chcp 949 & h 글자 & chcp'",
                              200, 0);
    assert_holds(seen, "없음.txt");
    assert_holds(seen, "글자");
}

TEST(a_console_gets_a_drawing_that_fits) {
    assert_holds(screen("NO_COLOR=1 hoppath route knight a1 c5", 80, 0), "columns");
    assert_lacks(screen("NO_COLOR=1 hoppath route knight 0,0 2,4 --board 30", 40, 0), "columns");
    assert_holds(screen("NO_COLOR=1 hoppath route knight 0,0 2,4 --board 30", 200, 0), "columns");
    assert_holds(screen("hoppath map knight a1 --format npy", 80, 2), "FILE");
}

/* Until Wine takes the keyboard, the terminal would turn Enter into another key. */
static void await_keyboard(const dialogue *talk) {
    struct termios mode = {.c_lflag = ICANON};
    for (int tries = 0; tries < 6000 && mode.c_lflag & ICANON; tries++) {
        usleep(10000);
        assert_int_equal(tcgetattr(talk->output, &mode), 0);
    }
}

/* Ctrl-Z cannot be tried: the terminal would stop Wine itself. */
TEST(typed_lines_are_answered_at_once) {
    dialogue *talk = dialogue_begin("hoppath distance wazir --batch - --board 500", 80);
    dialogue_await(talk, "Ctrl-D");
    await_keyboard(talk);
    dialogue_type(talk, "0,0 100,23\r");
    dialogue_await(talk, "123");
    dialogue_type(talk, "\004");
    assert_int_equal(dialogue_end(talk), 0);
}

TEST(ctrl_c_leaves_the_earlier_file) {
    expect("mkdir folder && echo earlier >folder/result", 0, "");
    dialogue *talk = dialogue_begin("exec hoppath piece knight --board 1000 --block 3,7 "
                                    "-o folder/result",
                                    80);
    dialogue_await(talk, "searching");
    expect("ls -A folder | wc -l", 0, "2\n");
    dialogue_type(talk, "\003");
    assert_int_equal(dialogue_end(talk), ENDED_BY_CTRL_C);
    expect("ls -A folder && cat folder/result", 0, "result\nearlier\n");
}

/* Wine gives the command a console of its own, as a double click does. */
TEST(a_window_of_its_own_stays_open) {
    dialogue *talk = dialogue_begin("hoppath", 100);
    dialogue_await(talk, "Enter");
    await_keyboard(talk);
    dialogue_type(talk, "\r");
    assert_int_equal(dialogue_end(talk), 2);
    assert_lacks(screen("LC_ALL=C.UTF-8 wine cmd /c 'h & exit 0'", 100, 0), "Enter");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(korean_is_shown_in_any_code_page),
        cmocka_unit_test(a_console_gets_a_drawing_that_fits),
        cmocka_unit_test(typed_lines_are_answered_at_once),
        cmocka_unit_test(ctrl_c_leaves_the_earlier_file),
        cmocka_unit_test(a_window_of_its_own_stays_open),
    };
    return cmocka_run_group_tests(tests, shell_enter, shell_leave);
}
