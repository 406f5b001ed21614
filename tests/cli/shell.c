#include "cli/shell.h"

#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include "cli/english.h"

enum { PATIENCE_MS = 60000 };

static char scratch[] = "/tmp/hoppath-cli-XXXXXX";

int shell_enter(void **state) {
    (void)state;
    char *path = NULL;
    const char *usual = getenv("PATH");
    const char *folder = getenv("HOPPATH_FOLDER") ? getenv("HOPPATH_FOLDER") : BUILD_FOLDER;
    if (asprintf(&path, "%s:%s", folder, usual ? usual : "/usr/bin:/bin") < 0) return -1;
    setenv("PATH", path, 1);
    free(path);
    setenv("TERM", "xterm", 1);
    setenv("LC_ALL", "C", 1);
    unsetenv("NO_COLOR");
    return mkdtemp(scratch) && setenv("SCRATCH", scratch, 1) == 0 ? chdir(scratch) : -1;
}

bool on_windows(void) { return getenv("HOPPATH_EXE") != NULL; }

int shell_leave(void **state) {
    (void)state;
    return run("cd / && rm -r \"$SCRATCH\"")->status;
}

/* Whatever started the tests may have been ignoring these signals. */
static _Noreturn void become_shell(const char *line, int input, int output, int errors) {
    signal(SIGINT, SIG_DFL);
    signal(SIGTERM, SIG_DFL);
    signal(SIGHUP, SIG_DFL);
    signal(SIGPIPE, SIG_DFL);
    dup2(input, STDIN_FILENO);
    dup2(output, STDOUT_FILENO);
    dup2(errors, STDERR_FILENO);
    execl("/bin/sh", "sh", "-c", line, (char *)NULL);
    _exit(127);
}

static int status_of(pid_t process) {
    int status = 0;
    assert_true(process > 0);
    assert_int_equal(waitpid(process, &status, 0), process);
    return WIFSIGNALED(status) ? 128 + WTERMSIG(status) : WEXITSTATUS(status);
}

static void read_back(FILE *file, char *text, size_t room) {
    rewind(file);
    text[fread(text, 1, room - 1, file)] = '\0';
    fclose(file);
}

const outcome *run_once(const char *line) {
    static outcome result;
    FILE *out = tmpfile(), *err = tmpfile();
    assert_true(out && err);
    pid_t process = fork();
    if (process == 0) become_shell(line, open("/dev/null", O_RDONLY), fileno(out), fileno(err));
    result.status = status_of(process);
    read_back(out, result.out, sizeof result.out);
    read_back(err, result.err, sizeof result.err);
    return &result;
}

/* Such a line may take long, depends on the clock, and quotes the other program's own words. */
static bool runs_a_program(const char *line) {
    return strstr(line, "hunt") || strstr(line, "grade") || strstr(line, "--reference") ||
           strstr(line, "--kill");
}

const outcome *run(const char *line) {
    static const char prefix[] = "hoppath: ";
    static outcome first;
    first = *run_once(line);
    if (on_windows()) return &first; /* the words are the same there, and each run is slow */
    bool is_own = !runs_a_program(line), is_json = is_own && !strncmp(first.out, "{\"", 2);
    bool complains = strstr(first.err, prefix) || strstr(first.out, prefix);
    if (!is_json && !(complains && (is_own || first.status >= 2))) return &first;
    char *in_korean = NULL;
    assert_true(
        asprintf(&in_korean, "unset LC_ALL LC_MESSAGES; export LANG=ko_KR.UTF-8; %s", line) > 0);
    const outcome *again = run_once(in_korean);
    free(in_korean);
    const char *english = find_english(again->err, is_own ? IN_MESSAGES : WHOLE_MESSAGES);
    if (!english && is_own) english = find_english(again->out, IN_MESSAGES);
    if (english) fail_msg("%s\nsays this in Korean:\n%s", line, english);
    if (is_json && strcmp(first.out, again->out) != 0)
        fail_msg("%s\nprints other JSON in Korean:\n%s", line, again->out);
    return &first;
}

static void fail_with(const char *line, const outcome *got, int status, const char *wanted) {
    fail_msg("%s\nwanted exit %d and:\n%s\ngot exit %d and:\n%s%s", line, status, wanted,
             got->status, got->out, got->err);
}

void expect(const char *line, int status, const char *out) {
    const outcome *got = run(line);
    if (got->status != status || strcmp(got->out, out) != 0 || got->err[0])
        fail_with(line, got, status, out);
}

void expect_refusal(const char *line, int status, const char *words) {
    const outcome *got = run(line);
    const char *end = strchr(got->err, '\n');
    if (got->status != status || got->out[0] || !strstr(got->err, words) || !end || end[1])
        fail_with(line, got, status, words);
}

void assert_holds(const char *text, const char *part) {
    if (!strstr(text, part)) fail_msg("'%s' is not in:\n%s", part, text);
}

void assert_lacks(const char *text, const char *part) {
    if (strstr(text, part)) fail_msg("'%s' is in:\n%s", part, text);
}

static void begin_on_terminal(dialogue *talk, const char *line, int columns) {
    int master = posix_openpt(O_RDWR | O_NOCTTY | O_CLOEXEC);
    assert_true(master >= 0 && grantpt(master) == 0 && unlockpt(master) == 0);
    struct winsize size = {.ws_row = 24, .ws_col = (unsigned short)columns};
    assert_int_equal(ioctl(master, TIOCSWINSZ, &size), 0);
    int terminal = open(ptsname(master), O_RDWR | O_NOCTTY | O_CLOEXEC);
    assert_true(terminal >= 0);
    talk->process = fork();
    if (talk->process == 0) {
        setsid();
        ioctl(terminal, TIOCSCTTY, 0);
        become_shell(line, terminal, terminal, terminal);
    }
    close(terminal);
    talk->input = dup(master);
    talk->output = master;
}

static void begin_on_pipes(dialogue *talk, const char *line) {
    int in[2] = {-1, -1}, out[2] = {-1, -1};
    assert_true(pipe2(in, O_CLOEXEC) == 0 && pipe2(out, O_CLOEXEC) == 0);
    talk->process = fork();
    if (talk->process == 0) become_shell(line, in[0], out[1], out[1]);
    close(in[0]);
    close(out[1]);
    talk->input = in[1];
    talk->output = out[0];
}

dialogue *dialogue_begin(const char *line, int columns) {
    static dialogue talk;
    memset(&talk, 0, sizeof talk);
    if (columns > 0)
        begin_on_terminal(&talk, line, columns);
    else
        begin_on_pipes(&talk, line);
    assert_true(talk.process > 0);
    return &talk;
}

void dialogue_type(dialogue *talk, const char *text) {
    assert_int_equal(write(talk->input, text, strlen(text)), strlen(text));
}

/* Wine's console hides and shows the cursor around each write, even in the middle of a word. */
static void drop_cursor_codes(dialogue *talk) {
    const size_t size = strlen("\033[?25l");
    for (char *code = talk->seen; (code = strstr(code, "\033[?25")) && code[size - 1];) {
        memmove(code, code + size, strlen(code + size) + 1);
        talk->size -= size;
    }
}

/* False at the end. When `seen` is full, its older half goes. */
static bool listen_once(dialogue *talk) {
    struct pollfd watched = {.fd = talk->output, .events = POLLIN};
    if (poll(&watched, 1, PATIENCE_MS) <= 0) {
        kill(talk->process, SIGKILL);
        fail_msg("no more output after:\n%s", talk->seen);
    }
    char bytes[4096];
    ssize_t got = read(talk->output, bytes, sizeof bytes);
    if (talk->size + sizeof bytes >= sizeof talk->seen) {
        talk->size -= sizeof talk->seen / 2;
        memmove(talk->seen, talk->seen + sizeof talk->seen / 2, talk->size);
    }
    for (ssize_t i = 0; i < got; i++)
        if (bytes[i] != '\r') talk->seen[talk->size++] = bytes[i];
    talk->seen[talk->size] = '\0';
    if (on_windows()) drop_cursor_codes(talk);
    return got > 0;
}

void dialogue_await(dialogue *talk, const char *text) {
    while (!strstr(talk->seen, text) && listen_once(talk)) continue;
    assert_holds(talk->seen, text);
}

int dialogue_end(dialogue *talk) {
    close(talk->input);
    while (listen_once(talk)) continue;
    /* Closing a terminal first would hang up on a process that is still on its way out. */
    int status = status_of(talk->process);
    close(talk->output);
    return status;
}
