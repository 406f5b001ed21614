/* Runs a fuzz target on the files named, without libFuzzer. */
#include <stdio.h>
#include <stdlib.h>

#include "fuzz.h"

static void replay(const char *path) {
    printf("%s\n", path);
    fflush(stdout);
    FILE *file = fopen(path, "rb");
    REQUIRE(file && fseek(file, 0, SEEK_END) == 0);
    long size = ftell(file);
    REQUIRE(size >= 0 && fseek(file, 0, SEEK_SET) == 0);
    uint8_t *data = fuzz_alloc((size_t)size);
    REQUIRE(fread(data, 1, (size_t)size, file) == (size_t)size);
    fclose(file);
    LLVMFuzzerTestOneInput(data, (size_t)size);
    free(data);
}

int main(int argc, char **argv) {
    REQUIRE(argc > 1);
    for (int i = 1; i < argc; i++) replay(argv[i]);
    return 0;
}
