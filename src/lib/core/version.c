#include "hoppath.h"

const char *hop_version(void) { return HOP_VERSION; }
