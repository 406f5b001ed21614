/* `hoppath piece` with no piece: the list of those that have names. */
#ifndef HOP_CLI_CATALOGUE_H
#define HOP_CLI_CATALOGUE_H

#include "cli/question.h"

hop_status answer_catalogue(question *asked);

#endif
