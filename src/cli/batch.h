/* `hoppath distance --batch`. */
#ifndef HOP_CLI_BATCH_H
#define HOP_CLI_BATCH_H

#include "cli/question.h"

hop_status answer_batch(question *asked);

#endif
