/* Files that give each cell a value: nested lists, NumPy arrays, Netpbm pictures and grids of
 * numbers. Each is read into a table, and one step turns a table into a board. */
#ifndef HOP_BOARD_TABLE_H
#define HOP_BOARD_TABLE_H

#include "lib/board/notes.h"

/* Stands for a number that a table cannot hold: a fraction, NaN, or one past +-(2^31 - 1). */
#define HOP_TABLE_OTHER INT32_MIN

typedef enum hop_table_kind {
    HOP_TABLE_NONE, /* the file is in none of these formats */
    HOP_TABLE_NUMBERS,
    HOP_TABLE_CHARACTERS, /* a digit's value is its number; any other character's is its code */
    HOP_TABLE_SHADES      /* from 0, black, to `white` */
} hop_table_kind;

typedef struct hop_table {
    const hop_allocator *allocator; /* for its values and its board */
    hop_table_kind kind;
    int64_t layers, rows, cols; /* each at least 1, and HOP_MAX_TABLE values at most */
    int32_t *values;            /* layer by layer, row by row; from hop_alloc with no budget */
    int32_t white;
    hop_notes notes;
} hop_table;

/* Reads a file's bytes, knowing the format by its signature. A file that has none, such as a grid
 * of characters, gives HOP_OK and HOP_TABLE_NONE; so does a grid of numbers, unless `number_grids`.
 * Free the table whatever the status. */
hop_status hop_table_read(const hop_allocator *allocator, const void *bytes, size_t size,
                          bool number_grids, hop_table *table, hop_error *error);

void hop_table_free(hop_table *table);

/* The board of a table with one layer, with the table's notes. If `free_cells` is not NULL, what it
 * names is free and all else blocks. On failure *board may still need freeing. */
hop_status hop_table_board(const hop_table *table, const char *free_cells, hop_board **board,
                           hop_error *error);

#endif
