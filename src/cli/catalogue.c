#include "cli/catalogue.h"

#include "system/json.h"
#include "system/message.h"

static void write_json(FILE *stream) {
    fputs("{\"pieces\": [", stream);
    const hop_catalogue_entry *entry = NULL;
    for (size_t i = 0; (entry = hop_catalogue(i)); i++) {
        fputs(i > 0 ? ",\n{\"name\": " : "\n{\"name\": ", stream);
        json_write_string(stream, entry->name);
        fputs(", \"betza\": ", stream);
        json_write_string(stream, entry->betza);
        fputs(", \"group\": ", stream);
        json_write_string(stream, entry->group);
        fputs(", \"aliases\": [", stream);
        for (size_t j = 0; entry->aliases[j]; j++) {
            if (j > 0) fputs(", ", stream);
            json_write_string(stream, entry->aliases[j]);
        }
        fputs("]}", stream);
    }
    fputs("\n]}\n", stream);
}

static void write_text(FILE *stream) {
    const char *group = "";
    const hop_catalogue_entry *entry = NULL;
    for (size_t i = 0; (entry = hop_catalogue(i)); i++) {
        if (strcmp(group, entry->group) != 0)
            fprintf(stream, "%s%s\n", i > 0 ? "\n" : "", entry->group);
        group = entry->group;
        fprintf(stream, "  %-20s %-*s", entry->name, entry->aliases[0] ? 16 : 0, entry->betza);
        for (size_t j = 0; entry->aliases[j]; j++)
            fprintf(stream, "%s%s", j > 0 ? ", " : " also ", entry->aliases[j]);
        putc('\n', stream);
    }
    fputs("\nEach name is followed by its Betza notation. 'hoppath piece NAME' draws a piece.\n",
          stream);
}

hop_status answer_catalogue(question *asked) {
    if (format_is_picture(asked->wanted->format)) {
        print_error("a picture needs a piece, as in 'hoppath piece knight -o knight.svg'");
        return HOP_INVALID;
    }
    (asked->wanted->json ? write_json : write_text)(asked->output.stream);
    return HOP_OK;
}
