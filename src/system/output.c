#include "system/output.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "system/files.h"
#include "system/host.h"
#include "system/message.h"
#include "system/signals.h"
#include "system/terminal.h"

enum { BUFFER_SIZE = 1 << 16 };

void output_prepare_standard_streams(void) {
    static char buffer[BUFFER_SIZE];
    host_prepare_streams();
    if (!terminal_is(stdout)) setvbuf(stdout, buffer, _IOFBF, sizeof buffer);
}

static int open_draft(output_file *output) {
    char *draft = NULL;
    signals_hold(true);
    int descriptor = file_open_draft(output->path, &output->target, &draft), fault = errno;
    if (descriptor >= 0) signals_remove_on_interrupt(output->draft = draft);
    signals_hold(false);
    if (descriptor < 0) free(draft);
    errno = fault;
    return descriptor;
}

static bool give_up(output_file *output, int fault) {
    output_discard(output);
    if (output->path)
        print_error("cannot write '%s': %s", shown(output->path).text, strerror(fault));
    else
        print_error("cannot write to standard output: %s", strerror(fault));
    return false;
}

bool output_open(output_file *output, const char *path) {
    *output = (output_file){.stream = stdout};
    if (!path || strcmp(path, "-") == 0) return true;
    output->path = path;
    file_facts earlier = file_about(path);
    bool exists = earlier.kind != NO_FILE;
    if (!exists && (errno != ENOENT || !path[0])) return give_up(output, errno);
    if (files_are_one(earlier, descriptor_about(STDOUT_FILENO))) return true;
    bool in_place = exists && (earlier.kind != A_REGULAR_FILE || file_names_a_descriptor(path));
    int descriptor = in_place ? file_open_to_append(path) : open_draft(output);
    if (descriptor < 0) return give_up(output, errno);
    output->stream = fdopen(descriptor, "wb");
    if (!output->stream) {
        close(descriptor);
        return give_up(output, ENOMEM);
    }
    static char buffer[BUFFER_SIZE];
    if (!in_place) setvbuf(output->stream, buffer, _IOFBF, sizeof buffer);
    return true;
}

bool output_failed(output_file *output) {
    if (!output->fault && ferror(output->stream))
        output->fault = file_write_fault(fileno(output->stream));
    return output->fault != 0;
}

bool output_write(output_file *output, const char *bytes, size_t size) {
    fflush(output->stream);
    for (size_t done = 0; done < size && !output_failed(output);) {
        int64_t written = file_write(fileno(output->stream), bytes + done, size - done);
        if (written >= 0)
            done += (size_t)written;
        else
            output->fault = file_write_fault(fileno(output->stream));
    }
    return !output_failed(output);
}

/* Returns 0 or an errno value. */
static int put_in_place(output_file *output) {
    /* A crash must not trade a good file for an empty one; a new file has nothing to lose. */
    if (file_exists(output->target) && !file_sync(fileno(output->stream))) return errno;
    int closed = fclose(output->stream);
    output->stream = NULL;
    return closed != 0 || !file_rename(output->draft, output->target) ? errno : 0;
}

bool output_commit(output_file *output) {
    fflush(output->stream);
    int fault = output_failed(output) ? output->fault : output->draft ? put_in_place(output) : 0;
    if (fault != 0 && fault != EPIPE) return give_up(output, fault);
    output_discard(output);
    return true;
}

void output_discard(output_file *output) {
    if (output->stream == stdout)
        fflush(stdout);
    else if (output->stream)
        fclose(output->stream);
    if (output->draft) unlink(output->draft);
    signals_remove_on_interrupt(NULL);
    free(output->draft);
    free(output->target);
    *output = (output_file){.path = output->path};
}
