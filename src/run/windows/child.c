/* A program is a job object, which dies with this process. The job's own limits and accounts are
 * not relied on: its memory limit counts pages that were never touched, and Wine has neither. */
#include "run/child.h"

#include <errno.h>
#include <stdatomic.h>

#include "base/memory.h"
#include "run/windows/launch.h"
#include "system/progress.h"
#include "system/windows/console.h"

#include <psapi.h>

enum { OUTPUT, ERRORS, STREAMS };
enum { CHUNK = 64 << 10, MOST_MEMBERS = 256, DYING_MILLISECONDS = 5000 };
enum { STARVING_SECONDS = 5 }; /* Windows runs any thread that has been ready for about 4 */

typedef struct stream {
    HANDLE pipe;
    OVERLAPPED reading;
    bool is_open; /* a read is then under way */
    char chunk[CHUNK];
} stream;

struct child {
    HANDLE job;
    PROCESS_INFORMATION leader;
    stream streams[STREAMS];
    double seconds, idle_seconds; /* its own and the machine's, at the last look */
    double looked_at, ran_at;     /* by the clock */
    child *next;                  /* of those that are running */
};

static SRWLOCK lock = SRWLOCK_INIT;
static child *running;

/* Programs inherit the mode, and so crash without a dialog. A stack's size is set by the linker. */
void run_prepare(size_t stack_bytes) {
    (void)stack_bytes;
    SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX | SEM_NOOPENFILEERRORBOX);
}

static void close_handle(HANDLE handle) {
    if (handle && handle != INVALID_HANDLE_VALUE) CloseHandle(handle);
}

/* ---- Starting -------------------------------------------------------------------------------- */

static HANDLE open_to_inherit(const char *name, DWORD access) {
    SECURITY_ATTRIBUTES inherited = {.nLength = sizeof inherited, .bInheritHandle = TRUE};
    return CreateFileA(name, access, FILE_SHARE_READ | FILE_SHARE_WRITE, &inherited, OPEN_EXISTING,
                       0, NULL);
}

static void begin_read(stream *from) {
    from->is_open = ReadFile(from->pipe, from->chunk, CHUNK, NULL, &from->reading) ||
                    GetLastError() == ERROR_IO_PENDING;
}

/* Returns the end to write to. Only a pipe with a name can be waited for. */
static HANDLE open_stream(stream *from) {
    static atomic_uint made;
    char name[64];
    snprintf(name, sizeof name, "\\\\.\\pipe\\hoppath-%lu-%u", GetCurrentProcessId(), made++);
    from->reading.hEvent = CreateEventA(NULL, TRUE, FALSE, NULL);
    from->pipe = CreateNamedPipeA(
        name, PIPE_ACCESS_INBOUND | FILE_FLAG_OVERLAPPED | FILE_FLAG_FIRST_PIPE_INSTANCE,
        PIPE_REJECT_REMOTE_CLIENTS, 1, CHUNK, CHUNK, 0, NULL);
    if (!from->reading.hEvent || from->pipe == INVALID_HANDLE_VALUE) return INVALID_HANDLE_VALUE;
    HANDLE sink = open_to_inherit(name, GENERIC_WRITE | FILE_READ_ATTRIBUTES);
    if (sink != INVALID_HANDLE_VALUE) begin_read(from);
    return sink;
}

static HANDLE open_input(FILE *input) {
    if (!input) return open_to_inherit("NUL", GENERIC_READ);
    HANDLE self = GetCurrentProcess(), copy = NULL;
    return DuplicateHandle(self, handle_of(_fileno(input)), self, &copy, 0, TRUE,
                           DUPLICATE_SAME_ACCESS)
               ? copy
               : INVALID_HANDLE_VALUE;
}

static bool open_job(child *program) {
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits = {.BasicLimitInformation.LimitFlags =
                                                       JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE |
                                                       JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION};
    program->job = CreateJobObjectA(NULL, NULL);
    return program->job && SetInformationJobObject(program->job, JobObjectExtendedLimitInformation,
                                                   &limits, sizeof limits);
}

child *child_start(const run_order *order, run_result *result) {
    child *program = hop_alloc(NULL, 1, sizeof *program, NULL);
    result->code = ENOMEM;
    if (!program) return NULL;
    HANDLE ends[] = {open_input(order->input), open_stream(&program->streams[OUTPUT]),
                     open_stream(&program->streams[ERRORS])};
    HANDLE given[] = {ends[0], ends[order->output_is_aside ? 2 : 1], ends[2]};
    bool ready = open_job(program);
    for (int i = 0; i < 3; i++) ready &= ends[i] != INVALID_HANDLE_VALUE;
    AcquireSRWLockExclusive(&lock);
    program->next = running;
    running = program;
    ReleaseSRWLockExclusive(&lock);
    ready = ready && launch(order, program->job, given, &program->leader, result);
    for (int i = 0; i < 3; i++) close_handle(ends[i]);
    if (ready) return program;
    child_free(program);
    return NULL;
}

/* ---- Watching -------------------------------------------------------------------------------- */

size_t child_read(child *program, double seconds, run_result *result) {
    HANDLE awaited[STREAMS + 1] = {program->leader.hProcess};
    DWORD count = 1;
    for (int i = 0; i < STREAMS; i++)
        if (program->streams[i].is_open) awaited[count++] = program->streams[i].reading.hEvent;
    WaitForMultipleObjects(count, awaited, FALSE, (DWORD)(seconds * 1000));
    size_t total = 0;
    for (int i = 0; i < STREAMS; i++) {
        stream *from = &program->streams[i];
        DWORD size = 0;
        if (!from->is_open) continue;
        if (GetOverlappedResult(from->pipe, &from->reading, &size, FALSE)) {
            hop_buffer_add_bytes(i == OUTPUT ? &result->output : &result->errors, from->chunk,
                                 size);
            total += size ? size : 1; /* more may follow an empty write */
            begin_read(from);
        } else {
            from->is_open = GetLastError() == ERROR_IO_INCOMPLETE;
        }
    }
    return total;
}

bool child_has_ended(const child *program) {
    return WaitForSingleObject(program->leader.hProcess, 0) != WAIT_TIMEOUT;
}

/* Opens the job's processes, and returns how many. */
static size_t open_members(const child *program, HANDLE members[MOST_MEMBERS]) {
    struct {
        DWORD assigned, listed; /* as in JOBOBJECT_BASIC_PROCESS_ID_LIST */
        ULONG_PTR ids[MOST_MEMBERS];
    } list = {0};
    QueryInformationJobObject(program->job, JobObjectBasicProcessIdList, &list, sizeof list, NULL);
    size_t count = 0;
    for (DWORD i = 0; i < list.listed; i++) {
        members[count] = OpenProcess(PROCESS_QUERY_INFORMATION | PROCESS_VM_READ | SYNCHRONIZE,
                                     FALSE, (DWORD)list.ids[i]);
        count += members[count] != NULL;
    }
    return count;
}

static PROCESS_MEMORY_COUNTERS memory_of(HANDLE process) {
    PROCESS_MEMORY_COUNTERS memory = {0};
    GetProcessMemoryInfo(process, &memory, sizeof memory);
    return memory;
}

static int64_t ticks_of(FILETIME time) {
    return (int64_t)time.dwHighDateTime << 32 | time.dwLowDateTime;
}

/* The job's, or else its first thread's. What that leaves out is timed by the clock, as sleep. */
static double processor_seconds(const child *program) {
    JOBOBJECT_BASIC_ACCOUNTING_INFORMATION account = {0};
    QueryInformationJobObject(program->job, JobObjectBasicAccountingInformation, &account,
                              sizeof account, NULL);
    int64_t ticks = account.TotalUserTime.QuadPart + account.TotalKernelTime.QuadPart;
    FILETIME began, ended, kernel, user;
    if (!ticks && GetThreadTimes(program->leader.hThread, &began, &ended, &kernel, &user))
        ticks = ticks_of(kernel) + ticks_of(user);
    return (double)ticks * 1e-7;
}

/* Summed over the machine's processors. */
static double idle_seconds(void) {
    FILETIME idle = {0}, kernel, user;
    GetSystemTimes(&idle, &kernel, &user);
    return (double)ticks_of(idle) * 1e-7;
}

/* Windows does not say cheaply what a thread waits for. A program that got no time was asleep if a
 * processor stood idle meanwhile, or if it has had none for longer than a busy machine explains. */
static bool was_asleep(child *program, double seconds) {
    double now = seconds_now(), idle = idle_seconds();
    bool ran = program->looked_at == 0 || seconds > program->seconds;
    bool could_run = idle - program->idle_seconds > (now - program->looked_at) / 2;
    if (ran) program->ran_at = now;
    program->looked_at = now;
    program->seconds = seconds;
    program->idle_seconds = idle;
    return !ran && (could_run || now - program->ran_at > STARVING_SECONDS);
}

group_usage child_look(child *program) {
    group_usage usage = {.seconds = processor_seconds(program)};
    usage.asleep = was_asleep(program, usage.seconds);
    HANDLE members[MOST_MEMBERS];
    for (size_t i = open_members(program, members); i--;) {
        usage.memory += memory_of(members[i]).WorkingSetSize;
        CloseHandle(members[i]);
    }
    return usage;
}

/* Processor time moves in steps of 1/64 s. */
double child_look_seconds(void) { return 0.05; }

/* ---- Ending ---------------------------------------------------------------------------------- */

/* Empty for a status that a program may have chosen, such as -1. */
static hop_message describe_exception(DWORD code) {
    unsigned number = (unsigned)code;
    switch (code) {
    case STATUS_ACCESS_VIOLATION:
    case STATUS_ARRAY_BOUNDS_EXCEEDED:
    case 0xC0000374: /* a damaged heap */
        return hop_message_of("it was ended by exception 0x%08X; is an index out of range?",
                              number);
    case STATUS_STACK_OVERFLOW:
        return hop_message_of("it was ended by exception 0x%08X; is a recursion too deep?", number);
    case STATUS_INTEGER_DIVIDE_BY_ZERO:
    case STATUS_FLOAT_DIVIDE_BY_ZERO:
        return hop_message_of("it was ended by exception 0x%08X; is something divided by zero?",
                              number);
    case STATUS_DLL_NOT_FOUND: return hop_message_of("it needs a DLL that is not on PATH");
    default: break;
    }
    bool is_exception = code >> 16 == 0xC000 || code >> 16 == 0x8000 || code >> 24 == 0xE0;
    return is_exception ? hop_message_of("it was ended by exception 0x%08X", number)
                        : (hop_message){0};
}

/* A process that is still dying keeps its files from being removed. */
static void kill_job(const child *program) {
    HANDLE members[MOST_MEMBERS];
    size_t count = open_members(program, members);
    TerminateJobObject(program->job, 1);
    while (count--) {
        WaitForSingleObject(members[count], DYING_MILLISECONDS);
        CloseHandle(members[count]);
    }
}

child_ending child_stop(child *program) {
    kill_job(program);
    DWORD code = 0;
    GetExitCodeProcess(program->leader.hProcess, &code);
    return (child_ending){.code = (int)code,
                          .crash = describe_exception(code),
                          .seconds = processor_seconds(program),
                          .peak_memory = memory_of(program->leader.hProcess).PeakWorkingSetSize};
}

void child_free(child *program) {
    AcquireSRWLockExclusive(&lock);
    child **link = &running;
    while (*link != program) link = &(*link)->next;
    *link = program->next;
    ReleaseSRWLockExclusive(&lock);
    for (int i = 0; i < STREAMS; i++) {
        stream *from = &program->streams[i];
        DWORD size = 0;
        if (from->is_open && CancelIoEx(from->pipe, &from->reading))
            GetOverlappedResult(from->pipe, &from->reading, &size, TRUE);
        close_handle(from->pipe);
        close_handle(from->reading.hEvent);
    }
    close_handle(program->leader.hThread);
    close_handle(program->leader.hProcess);
    close_handle(program->job);
    hop_free(NULL, program);
}

void stop_every_child(void) {
    AcquireSRWLockExclusive(&lock);
    for (const child *program = running; program; program = program->next) kill_job(program);
}
