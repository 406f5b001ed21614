#include "cli/catalogue.h"

#include "cli/write.h"
#include "system/message.h"

/* Its name in the reader's language comes first among its other names. */
static void write_entry(FILE *stream, const hop_catalogue_entry *entry) {
    const char *betza = strcmp(entry->name, entry->betza) == 0 ? "-" : entry->betza;
    const char *local = translated(entry->name);
    bool is_translated = strcmp(local, entry->name) != 0;
    said_text others = said("%s", is_translated ? local : "");
    for (const char *const *alias = entry->aliases; *alias; alias++)
        if (strcmp(*alias, local) != 0)
            others = *others.text ? said("%s, %s", others.text, *alias) : said("%s", *alias);
    fprintf(stream, "  %-20s %-*s", entry->name, *others.text ? 16 : 0, betza);
    if (*others.text)
        fprintf(stream, " %s", (is_translated ? others : said("also %s", others.text)).text);
    putc('\n', stream);
}

static void write_text(FILE *stream) {
    const char *group = "";
    const hop_catalogue_entry *entry = NULL;
    for (size_t i = 0; (entry = hop_catalogue(i)); i++) {
        if (strcmp(group, entry->group) != 0)
            fprintf(stream, "%s%s\n", i > 0 ? "\n" : "", translated(entry->group));
        group = entry->group;
        write_entry(stream, entry);
    }
    say(stream,
        "\nEach name is followed by its Betza notation. 'hoppath piece NAME' draws a piece.\n");
}

hop_status answer_catalogue(question *asked) {
    if (format_is_picture(asked->wanted->format)) {
        print_error("a picture needs a piece, as in 'hoppath piece knight -o knight.svg'");
        return HOP_INVALID;
    }
    if (asked->wanted->json) {
        report_catalogue(begin_json(asked));
        return end_json(asked);
    }
    write_text(asked->output.stream);
    return HOP_OK;
}
