#include "cli/judge/files.h"

#include <errno.h>

#include "base/error.h"
#include "system/files.h"
#include "system/output.h"
#include "system/resources.h"

said_text said_finding(const finding *found) {
    said_text words;
    hop_buffer out = hop_buffer_over(words.text, sizeof words.text);
    say_finding(&out, process_language(), found);
    return words;
}

hop_status read_whole(const char *path, size_t memory, input_file *file) {
    /* Decoding and the cases read take as much again. */
    return input_read(path, (memory ? memory : available_memory()) / 2, file);
}

bool write_whole(const char *path, const hop_buffer *text) {
    if (text->failed) print_out_of_memory();
    output_file output;
    if (text->failed || !output_open(&output, path)) return false;
    fwrite(hop_buffer_text(text), 1, text->size, output.stream);
    output_failed(&output);
    return output_commit(&output);
}

bool make_folder(const char *path) {
    hop_buffer part = {0};
    for (const char *at = path; *at; at++) {
        hop_buffer_add_char(&part, *at);
        if (at[1] && strchr(folder_separators, at[1]) && !part.failed) file_make_folder(part.bytes);
    }
    hop_buffer_free(&part);
    if (file_make_folder(path)) return true;
    int fault = errno == EEXIST ? ENOTDIR : errno;
    if (file_about(path).kind == A_FOLDER) return true;
    print_error("cannot make the folder '%s': %s", shown(path).text, strerror(fault));
    return false;
}

hop_status print_and_free(hop_buffer *text) {
    hop_status status = write_whole(NULL, text) ? HOP_OK : text->failed ? HOP_LIMIT : HOP_INVALID;
    hop_buffer_free(text);
    return status;
}

void case_file_open(case_file *input, solver *oracle, const char *path) {
    *input = (case_file){.path = path, .limits.oracle = oracle};
    input->status = read_whole(path, oracle->max_memory, &input->file);
    if (input->status != HOP_OK) return;
    hop_error error;
    hop_text text;
    input->status = hop_text_decode(input->file.bytes, input->file.size, &text, &error);
    if (input->status != HOP_OK) {
        print_library_error(path, &error);
        return;
    }
    input->text = text;
    input->reader = case_reader_begin(oracle->task, text.span);
}

/* Notes the first breach. Past a bound, promises matter only for what a grid must hold. */
static void watch_limits(case_file *input, const judge_case *one) {
    case_reader *reader = &input->reader;
    limit_watch *limits = &input->limits;
    if (!input->breach_line && reader->breach_line) {
        input->breach_line = reader->breach_line;
        input->breach = reader->breach;
    }
    if (reader->case_is_past_bounds && !one->grid.values) return;
    if (limits_admit_taken(limits, one)) return;
    if (limits->failed) {
        case_file_give_up(input);
    } else if (case_reader_require_sense(reader, one, limits->broken) && !input->breach_line) {
        input->breach_line = case_reader_line_of(reader, limits->culprit, limits->item);
        input->breach = limits->breach;
    }
}

bool case_file_next(case_file *input, judge_case *one) {
    if (input->status != HOP_OK || !case_reader_next(&input->reader, one)) return false;
    solver_take(input->limits.oracle, one, input->reader.done);
    watch_limits(input, one);
    if (input->reader.status != HOP_OK) case_free(one);
    return input->reader.status == HOP_OK;
}

void case_file_give_up(case_file *input) {
    case_reader *reader = &input->reader;
    reader->error = input->limits.oracle->error;
    if (reader->error.column) input->rule_line = reader->error.line;
    reader->error.line = reader->case_line;
    reader->status = hop_status_of(reader->error.code);
}

hop_status case_file_close(case_file *input) {
    if (input->reader.status != HOP_OK) {
        input->status = input->reader.status;
        print_library_error(input->path, &input->reader.error);
        if (input->rule_line)
            print_note_at(input->reader.task->id, input->rule_line, "this is the rule that met it");
    } else if (input->status == HOP_OK && !input->reader.done && input->reader.announced) {
        print_note_at(input->path, 0, "it holds no cases");
    } else if (input->breach_line) {
        print_note_at(input->path, input->breach_line, "this is past the limits of %s: %s",
                      input->reader.task->id, said_message(&input->breach).text);
    }
    limits_end(&input->limits);
    hop_text_free(&input->text);
    input_free(&input->file);
    return input->status;
}
