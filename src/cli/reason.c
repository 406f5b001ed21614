#include "cli/reason.h"

#include "cli/write.h"
#include "system/json.h"
#include "system/message.h"
#include "system/progress.h"

why_not find_why_not(question *asked) {
    why_not why = {"unknown", "No route, and telling why would pass a limit."};
    const hop_reason *reason = NULL;
    progress_begin("looking for the reason");
    if (hop_find_reason(asked->search, asked->from, asked->to, &reason, NULL) == HOP_OK) {
        snprintf(why.name, sizeof why.name, "%s", reason->name);
        snprintf(why.sentence, sizeof why.sentence, "No route: %s.", reason->message);
    }
    progress_erase();
    return why;
}

hop_status write_why_not(question *asked, const why_not *why, draw_scene scene, bool drawn) {
    const settings *wanted = asked->wanted;
    FILE *stream = asked->output.stream;
    hop_status status = HOP_OK;
    if (wanted->json) {
        write_json_distance(stream, -1);
        fprintf(stream, ", \"reason\": \"%s\", \"message\": ", why->name);
        json_write_string(stream, why->sentence);
        fputs(wanted->all ? ", \"routes\": []}\n" : "}\n", stream);
    } else if (format_is_picture(wanted->format)) {
        scene.caption = why->sentence;
        status = write_scene(asked, &scene);
        print_note("%s", why->sentence);
    } else if (wanted->all) {
        /* Each line of the result is taken for a route. */
        print_error("%s", why->sentence);
    } else {
        if (drawn) status = write_scene(asked, &scene);
        if (drawn) putc('\n', stream);
        write_wrapped(stream, why->sentence);
    }
    return status == HOP_OK ? HOP_UNREACHABLE : status;
}
