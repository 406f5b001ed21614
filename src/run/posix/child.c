/* A program is a process group. */
#include "run/child.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "base/memory.h"

enum { OUTPUT, ERRORS, STREAMS };
enum { CHUNK = 64 << 10 }; /* a pipe holds as much */

#ifdef __APPLE__
enum { PEAK_UNIT = 1 }; /* of ru_maxrss, in bytes */
#else
enum { PEAK_UNIT = 1024 };
#endif

struct child {
    pid_t leader;
    struct pollfd streams[STREAMS];
    double pause; /* in seconds, once the streams have closed */
};

void run_prepare(size_t stack_bytes) {
    struct rlimit stack;
    if (getrlimit(RLIMIT_STACK, &stack) == 0) {
        stack.rlim_cur = stack_bytes < stack.rlim_max ? stack_bytes : stack.rlim_max;
        setrlimit(RLIMIT_STACK, &stack);
    }
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
}

/* ---- Starting -------------------------------------------------------------------------------- */

/* Returns 0 or an errno value. */
static int spawn(const run_order *order, const int sinks[STREAMS], pid_t *leader) {
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_adddup2(&files, sinks[order->output_is_aside ? ERRORS : OUTPUT],
                                     STDOUT_FILENO);
    posix_spawn_file_actions_adddup2(&files, sinks[ERRORS], STDERR_FILENO);
    if (order->input)
        posix_spawn_file_actions_adddup2(&files, fileno(order->input), STDIN_FILENO);
    else
        posix_spawn_file_actions_addopen(&files, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
    if (order->folder) posix_spawn_file_actions_addchdir_np(&files, order->folder);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
    if (order->has_fixed_addresses) fix_addresses(true);
    int fault =
        posix_spawnp(leader, order->argv[0], &files, &attributes, order->argv, order->environment);
    if (!fault) note_group(*leader, true);
    if (order->has_fixed_addresses) fix_addresses(false);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&files);
    return fault;
}

child *child_start(const run_order *order, run_result *result) {
    child *program = hop_alloc(NULL, 1, sizeof *program, NULL);
    result->code = program ? 0 : ENOMEM;
    if (!program) return NULL;
    program->pause = 20e-6;
    int sinks[STREAMS];
    hold_starts(true);
    for (int i = 0; i < STREAMS; i++) {
        int ends[2] = {-1, -1};
        if (!open_pipe(ends)) result->code = errno;
        program->streams[i] = (struct pollfd){.fd = ends[0], .events = POLLIN};
        sinks[i] = ends[1];
    }
    if (!result->code) result->code = spawn(order, sinks, &program->leader);
    hold_starts(false);
    for (int i = 0; i < STREAMS; i++)
        if (sinks[i] >= 0) close(sinks[i]);
    if (!result->code) return program;
    child_free(program);
    return NULL;
}

/* ---- Watching -------------------------------------------------------------------------------- */

size_t child_read(child *program, double seconds, run_result *result) {
    struct pollfd *streams = program->streams;
    if (streams[OUTPUT].fd < 0 && streams[ERRORS].fd < 0) {
        /* It is nearly always about to end. */
        if (program->pause > seconds) program->pause = seconds;
        if (seconds > 0)
            nanosleep(&(struct timespec){.tv_nsec = (long)(program->pause * 1e9)}, NULL);
        program->pause *= 2;
        return 0;
    }
    if (poll(streams, STREAMS, (int)(seconds * 1000)) <= 0) return 0;
    size_t total = 0;
    for (int i = 0; i < STREAMS; i++) {
        if (!streams[i].revents) continue;
        char chunk[CHUNK];
        ssize_t size = read(streams[i].fd, chunk, sizeof chunk);
        if (size > 0) {
            hop_buffer_add_bytes(i == OUTPUT ? &result->output : &result->errors, chunk,
                                 (size_t)size);
            total += (size_t)size;
        } else if (size == 0 || errno != EINTR) {
            close(streams[i].fd);
            streams[i].fd = -1;
        }
    }
    return total;
}

/* It stays a zombie, so that its group's number is not reused before the group is killed. macOS
 * also reports one that has only stopped. */
bool child_has_ended(const child *program) {
    siginfo_t info = {0};
    return waitid(P_PID, (id_t)program->leader, &info, WEXITED | WNOHANG | WNOWAIT) != 0 ||
           (info.si_pid && info.si_code != CLD_STOPPED);
}

group_usage child_look(child *program) { return measure_group(program->leader); }

double child_look_seconds(void) { return measure_seconds; }

/* ---- Ending ---------------------------------------------------------------------------------- */

static double seconds_of(struct timeval time) {
    return (double)time.tv_sec + (double)time.tv_usec * 1e-6;
}

/* strsignal's names differ between systems, and are never translated. */
static hop_message describe_signal(int number) {
    switch (number) {
    case SIGSEGV:
        return hop_message_of("it was ended by signal %d (Segmentation fault); is an index out of "
                              "range, or a recursion too deep?",
                              number);
    case SIGBUS:
        return hop_message_of("it was ended by signal %d (Bus error); is an index out of range, or "
                              "a recursion too deep?",
                              number);
    case SIGFPE:
        return hop_message_of(
            "it was ended by signal %d (Floating point exception); is something divided by zero?",
            number);
    case SIGABRT: return hop_message_of("it was ended by signal %d (Aborted)", number);
    case SIGILL: return hop_message_of("it was ended by signal %d (Illegal instruction)", number);
    case SIGTRAP:
        return hop_message_of("it was ended by signal %d (Trace/breakpoint trap)", number);
    case SIGKILL: return hop_message_of("it was ended by signal %d (Killed)", number);
    case SIGTERM: return hop_message_of("it was ended by signal %d (Terminated)", number);
    default: return hop_message_of("it was ended by signal %d", number);
    }
}

/* It catches what came and went between two looks. A child starts with this process's own peak, so
 * only a higher one tells anything. */
static size_t peak_memory(const struct rusage *used) {
    struct rusage own;
    if (getrusage(RUSAGE_SELF, &own) != 0 || used->ru_maxrss <= own.ru_maxrss) return 0;
    return (size_t)used->ru_maxrss * PEAK_UNIT;
}

child_ending child_stop(child *program) {
    kill(-program->leader, SIGKILL);
    kill(program->leader, SIGKILL); /* it may have left its group */
    note_group(program->leader, false);
    int status = 0;
    struct rusage used = {0};
    while (wait4(program->leader, &status, 0, &used) < 0 && errno == EINTR) continue;
    child_ending ending = {.code = WIFEXITED(status) ? WEXITSTATUS(status) : WTERMSIG(status),
                           .seconds = seconds_of(used.ru_utime) + seconds_of(used.ru_stime),
                           .peak_memory = peak_memory(&used)};
    if (!WIFEXITED(status)) ending.crash = describe_signal(ending.code);
    return ending;
}

void child_free(child *program) {
    for (int i = 0; i < STREAMS; i++)
        if (program->streams[i].fd >= 0) close(program->streams[i].fd);
    hop_free(NULL, program);
}
