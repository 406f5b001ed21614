/* hoppath: fewest-move routes for any chess-like piece on any board.
 *
 * Make a piece and a board, open a search over the two, and ask it questions. These rules hold for
 * every function unless its comment says otherwise:
 *
 * Ownership  What a hop_*_new, _parse, _from_* or _with_* call gives you is yours to free. Input is
 *            copied, except that a search borrows its piece and board. A result given as a pointer
 *            to const belongs to the object you asked; a search's results last until its next
 *            question, which may take its squares from them: hop_only(&route->goal).
 *            Later releases may add fields at the end of results that are not arrays.
 * Errors     `error` may be NULL, and is filled whenever the status is HOP_INVALID, HOP_LIMIT or
 *            HOP_CANCELLED. Any call that takes one may fail with HOP_LIMIT for want of memory.
 *            A failed call leaks nothing, leaves its objects usable, and sets the pointer that it
 *            would have given to NULL. Nothing prints or exits.
 * Threads    Pieces never change, nor do boards but by hop_board_set_cell, so threads may share
 *            them. A search serves one thread at a time. There is no global state.
 * Cost       Constant, where none is given. */
#ifndef HOPPATH_H
#define HOPPATH_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#ifndef HOP_API
#if defined(__GNUC__)
#define HOP_API __attribute__((visibility("default")))
#else
#define HOP_API
#endif
#endif

#define HOP_VERSION "1.1.0"
#define HOP_VERSION_NUMBER 10100 /* 10000 * major + 100 * minor + patch */

/* The version of the library in use, which may be newer than HOP_VERSION. */
HOP_API const char *hop_version(void);

/* ---- Limits ---------------------------------------------------------------------------------- */

#define HOP_MAX_SIDE (INT64_C(1) << 62)       /* rows or columns of a board */
#define HOP_MAX_COORDINATE (INT64_C(1) << 61) /* of a start or goal on the plane, either sign */
#define HOP_MAX_SQUARES (INT64_C(1) << 31)    /* of a board that is stored or searched */
#define HOP_MAX_TABLE (INT64_C(1) << 28)      /* cells of a list, array, picture or tile layer */
#define HOP_MAX_RANGE (INT64_C(1) << 24)      /* squares that hop_find_range lists */
#define HOP_MAX_RULES 65536                   /* of one piece */
#define HOP_MAX_PATHS 4096                    /* of a piece that bends: choices of directions */
#define HOP_MAX_LEGS 8                        /* of one such path */
#define HOP_MAX_LEAP 1000000                  /* of one step, along either axis */
#define HOP_MAX_NOTATION 1048576              /* bytes in the text of a piece */

/* As a rider's range or a cap on moves: there is none. */
#define HOP_UNLIMITED INT64_MAX

/* ---- Results and errors ---------------------------------------------------------------------- */

typedef enum hop_status {
    HOP_OK = 0,
    HOP_UNREACHABLE = 1, /* an answer, not a failure: no route exists */
    HOP_INVALID = 2,     /* the input is at fault */
    HOP_LIMIT = 3,       /* the input is valid, but past a limit */
    HOP_CANCELLED = 4    /* the progress callback said to stop */
} hop_status;

/* The hundreds give the group. Later releases may add codes. */
typedef enum hop_error_code {
    HOP_ERROR_NONE = 0,

    /* With HOP_INVALID. */
    HOP_ERROR_ARGUMENT = 100,
    HOP_ERROR_UNKNOWN_PIECE = 101,
    HOP_ERROR_AMBIGUOUS_PIECE = 102,
    HOP_ERROR_NOTATION = 103,
    HOP_ERROR_UNSUPPORTED_NOTATION = 104,
    HOP_ERROR_STEP = 105,
    HOP_ERROR_SQUARE_SYNTAX = 106,
    HOP_ERROR_OFF_BOARD = 107,
    HOP_ERROR_START_NOT_FREE = 108,
    HOP_ERROR_GOAL_BLOCKED = 109, /* a capture could take it */
    HOP_ERROR_GOAL_IN_GAP = 110,
    HOP_ERROR_BOARD_SIZE = 111,
    HOP_ERROR_ENCODING = 112,
    HOP_ERROR_NO_GRID = 113,
    HOP_ERROR_UNKNOWN_CELL = 114,
    HOP_ERROR_RAGGED_ROW = 115,
    HOP_ERROR_HEADER = 116, /* a size line or a Moving AI header */
    HOP_ERROR_FEN = 117,
    HOP_ERROR_NEEDS_CAP = 118, /* the plane has no whole map */
    HOP_ERROR_REACHABLE = 119, /* a reason was asked for, but there is a route */
    HOP_ERROR_RULES = 120,
    HOP_ERROR_EXPRESSION = 121, /* one in the rules has no value, or is a negative cost */

    /* With HOP_LIMIT. */
    HOP_ERROR_MEMORY = 200,
    HOP_ERROR_BOARD_LIMIT = 201,
    HOP_ERROR_PIECE_LIMIT = 202,
    HOP_ERROR_TEXT_LIMIT = 203,
    HOP_ERROR_OVERFLOW = 204,  /* an answer above 2^63-1 */
    HOP_ERROR_NO_METHOD = 205, /* no exact method, and too large to search */
    HOP_ERROR_POSITION_LIMIT = 206,

    /* With HOP_CANCELLED. */
    HOP_ERROR_CANCELLED = 300
} hop_error_code;

/* Rows count down from the top and columns to the right, both from 0. */
typedef struct hop_square {
    int64_t row, col;
} hop_square;

/* The texts are UTF-8 with control codes escaped, so they are safe to show. */
typedef struct hop_error {
    hop_error_code code;
    int64_t line, column; /* from 1, where text was at fault; otherwise 0 */
    hop_square square;    /* the one at fault, for codes about a start, a goal or a square */
    char subject[96];     /* the text at fault, or "" */
    char suggestion[160]; /* what was probably meant, or "" */
    char message[512];    /* one line of English; it leaves out the line number */
} hop_error;

/* Writes the message of an error that the library filled, in `language`: a code or a locale's
 * name, such as "ko". It is English for NULL and for a language that the library lacks. Text that
 * does not fit in `size` bytes is cut; 1024 is enough. Returns the length written. */
HOP_API size_t hop_error_text(const hop_error *error, const char *language, char *text,
                              size_t size);

/* ---- Pieces ---------------------------------------------------------------------------------- */

typedef struct hop_piece hop_piece;

/* Forward is a negative row; right is a positive column. */
typedef struct hop_step {
    int64_t row, col;
} hop_step;

enum hop_rule_flag {
    HOP_RULE_MOVE_ONLY = 1,    /* never captures */
    HOP_RULE_CAPTURE_ONLY = 2, /* only captures */
    HOP_RULE_LAME = 4,         /* each step needs a clear way: the long leg, then the diagonal */
    HOP_RULE_CANNON = 8,       /* passes exactly one blocker, then lands anywhere before the next */
    HOP_RULE_GRASSHOPPER = 16, /* lands on the first step beyond the first blocker */
    HOP_RULE_BENT = 32         /* stands for all the moves of a piece that bends */
};

/* One way to move: up to `range` equal steps. A leap has range 1. */
typedef struct hop_rule {
    hop_step step;
    int64_t range;
    uint32_t flags; /* hop_rule_flag values */
} hop_rule;

/* Reads a catalogue name ("death-knight"), Betza notation ("vNsD") or steps ("moves:1,2/0,1+").
 * HOP_INVALID gives the column at fault or the nearest name; HOP_LIMIT is for the limits above.
 * Cost: n log n in the rules. */
HOP_API hop_status hop_piece_parse(const char *text, hop_piece **piece, hop_error *error);

/* Makes a piece from rules, keeping their order and dropping repeats. With none it never moves.
 * HOP_INVALID for a null step, a range below 1 or flags that contradict each other; HOP_LIMIT for
 * the limits above. Cost: n log n in the rules. */
HOP_API hop_status hop_piece_from_rules(const hop_rule *rules, size_t count, hop_piece **piece,
                                        hop_error *error);

/* hop_piece_from_rules for a plain leaper. */
HOP_API hop_status hop_piece_from_steps(const hop_step *steps, size_t count, hop_piece **piece,
                                        hop_error *error);

/* The piece as Black plays it: each step turned half a circle. It keeps its name and notes.
 * Cost: as making it. */
HOP_API hop_status hop_piece_turned(const hop_piece *piece, hop_piece **turned, hop_error *error);

/* Whether some move is no repeated step: it has legs, curves, skips, wraps or heeds the edges. */
HOP_API bool hop_piece_bends(const hop_piece *piece);

/* Frees a piece, after the searches that borrow it. NULL is allowed. */
HOP_API void hop_piece_free(hop_piece *piece);

/* The catalogue name that the piece was asked for by, or NULL. */
HOP_API const char *hop_piece_name(const hop_piece *piece);

/* Betza notation for the piece, however it was made; "" if it has no rules. For the few that no
 * notation describes it is the name, so hop_piece_parse always reads it back. */
HOP_API const char *hop_piece_betza(const hop_piece *piece);

/* What the user should be told about how the text was read (a dropped term), from index 0; NULL
 * past the last. A note has the code HOP_ERROR_NONE, and hop_error_text translates it. */
HOP_API const hop_error *hop_piece_note_at(const hop_piece *piece, size_t index);

/* The first note's English, or NULL. */
HOP_API const char *hop_piece_note(const hop_piece *piece);

/* The piece's rules, in the order that breaks ties between routes. No rules describe a piece that
 * bends. It gives just one, with HOP_RULE_BENT, no step and no range, which hop_piece_from_rules
 * refuses; ask hop_each_move for its moves. */
HOP_API const hop_rule *hop_piece_rules(const hop_piece *piece, size_t *count);

typedef struct hop_catalogue_entry {
    const char *name, *betza, *group;
    const char *const *aliases; /* ends with NULL */
} hop_catalogue_entry;

/* The named pieces, group by group, from index 0; NULL past the last. Entries last for ever. */
HOP_API const hop_catalogue_entry *hop_catalogue(size_t index);

/* The share of a large square around the start that the piece can reach on the empty plane. */
typedef struct hop_share {
    int64_t numerator, denominator; /* in lowest terms; 0/1 for a piece bound to a line */
    bool one_way;                   /* some squares that it reaches have no way back */
} hop_share;

/* HOP_LIMIT if the fraction does not fit, or the piece bends. Cost: linear in the rules. */
HOP_API hop_status hop_piece_share(const hop_piece *piece, hop_share *share, hop_error *error);

/* ---- Boards ---------------------------------------------------------------------------------- */

typedef struct hop_board hop_board;

typedef enum hop_cell {
    HOP_CELL_FREE = 0,
    HOP_CELL_BLOCKER = 1,  /* nothing lands on it; it stops riders and serves hoppers */
    HOP_CELL_GAP = 2,      /* nothing lands on it; in every other way it is free */
    HOP_CELL_OCCUPIED = 3, /* a blocker, but free on the routes that start on it */
    HOP_CELL_OFF_BOARD = 4
} hop_cell;

/* A set of squares, borrowed for the length of a call. */
typedef struct hop_squares {
    const hop_square *at;
    size_t count;
} hop_squares;

/* The set that holds just *square. */
static inline hop_squares hop_only(const hop_square *square) {
    hop_squares set = {square, 1};
    return set;
}

/* An empty board; its squares take no memory. HOP_INVALID for a side below 1, HOP_LIMIT for one
 * above HOP_MAX_SIDE. */
HOP_API hop_status hop_board_new(int64_t rows, int64_t cols, hop_board **board, hop_error *error);

/* The empty, unbounded plane. */
HOP_API hop_status hop_board_new_plane(hop_board **board, hop_error *error);

/* Copies a board from hop_cell values, a byte a square, with rows `stride` bytes apart.
 * HOP_INVALID for another value, HOP_LIMIT above HOP_MAX_SQUARES.
 * Cost: linear in the squares; it keeps 1 to 3 bits of each. */
HOP_API hop_status hop_board_from_cells(int64_t rows, int64_t cols, const uint8_t *cells,
                                        size_t stride, hop_board **board, hop_error *error);

/* Reads the bytes of a grid, a Moving AI map or a nested list in any usual encoding, or of an NPY,
 * PBM, PGM or PPM file. `free_cells` names the characters, or the numbers, that are free; NULL
 * means the usual ones. HOP_INVALID gives the line or square at fault; HOP_LIMIT is for more than
 * HOP_MAX_SQUARES or HOP_MAX_TABLE. Cost: linear in the bytes. */
HOP_API hop_status hop_board_parse(const void *text, size_t size, const char *free_cells,
                                   hop_board **board, hop_error *error);

/* Reads a FEN position of any size: pieces are HOP_CELL_OCCUPIED, and '*' is a blocker.
 * HOP_INVALID gives the column at fault; HOP_LIMIT is for more than HOP_MAX_SQUARES.
 * Cost: linear in the text and the squares. */
HOP_API hop_status hop_board_from_fen(const char *fen, hop_board **board, hop_error *error);

/* A copy of `base`, which may be of any size, with `squares` turned into `cell`. HOP_INVALID if
 * one is off the board. Cost: linear in what `base` stores, and n log n in the squares given. */
HOP_API hop_status hop_board_with_cells(const hop_board *base, hop_squares squares, hop_cell cell,
                                        hop_board **board, hop_error *error);

/* Changes one square in place. The searches that borrow the board see it at their next question,
 * and their results last. No other thread, and no question in progress, may be using the board;
 * hop_board_with_cells makes a copy that is yours alone. HOP_INVALID if the square is off the
 * board. A failure changes nothing. Cost: constant, amortised; but a board above 2^24 squares that
 * began empty keeps a sorted list of those not free, which is shifted. */
HOP_API hop_status hop_board_set_cell(hop_board *board, hop_square square, hop_cell cell,
                                      hop_error *error);

/* Frees a board, after the searches that borrow it. NULL is allowed. */
HOP_API void hop_board_free(hop_board *board);

HOP_API bool hop_board_is_plane(const hop_board *board);

/* The sides; HOP_UNLIMITED on the plane. */
HOP_API int64_t hop_board_rows(const hop_board *board);
HOP_API int64_t hop_board_cols(const hop_board *board);

/* What stands on any square. Cost: at most logarithmic in the squares given to _with_cells. */
HOP_API hop_cell hop_board_cell(const hop_board *board, hop_square square);

/* The letter that a FEN gave the piece on a square, or 0. Cost: logarithmic in the pieces. */
HOP_API char hop_board_letter(const hop_board *board, hop_square square);

/* The squares that a grid marked S and G, in reading order; there may be none. */
HOP_API hop_squares hop_board_starts(const hop_board *board);
HOP_API hop_squares hop_board_goals(const hop_board *board);

/* What the user should be told about how the text was read (a skipped title), or NULL. */
HOP_API const char *hop_board_note(const hop_board *board);

/* The same notes one by one, from index 0; NULL past the last. Each has the code HOP_ERROR_NONE and
 * its line, lasts as long as the board, and can be translated by hop_error_text. */
HOP_API const hop_error *hop_board_note_at(const hop_board *board, size_t index);

/* ---- Single moves ---------------------------------------------------------------------------- */

typedef struct hop_move {
    hop_square from, to;
    const hop_rule *rule; /* among hop_piece_rules */
    int64_t passed_count; /* squares between the two on which a blocker would matter */
    const void *path;     /* the library's own */
} hop_move;

/* Those squares in order, from index 0: the steps of a ride, and the ways of lame steps. For a
 * piece that bends they are all the squares of its path, and a curve's cost their index. */
HOP_API hop_square hop_move_passed(const hop_move *move, int64_t index);

/* The step onto that square, or onto the landing for `passed_count`, before a cylinder wraps it. */
HOP_API hop_step hop_move_step(const hop_move *move, int64_t index);

/* The move lasts for this call. Return false for no more. */
typedef bool hop_move_fn(void *context, const hop_move *move);

/* Calls `visit` with each move of at most `most_steps` steps onto a free square, by rule and then
 * nearest first; two rules may offer the same landing. With `capture` it gives instead each square,
 * free or a blocker, on which the piece could take an enemy. HOP_INVALID if `from` is off the
 * board, or the piece needs edges that it lacks. A bent move's steps are those of all its legs.
 * Cost: linear in the steps tried, which on the plane only `most_steps` bounds. */
HOP_API hop_status hop_each_move(const hop_piece *piece, const hop_board *board, hop_square from,
                                 bool capture, int64_t most_steps, hop_move_fn *visit,
                                 void *context, hop_error *error);

/* ---- Squares as text ------------------------------------------------------------------------- */

typedef enum hop_square_style {
    HOP_SQUARE_FROM_ZERO = 0, /* row,col */
    HOP_SQUARE_FROM_ONE = 1,  /* row,col with 1,1 at the top left */
    HOP_SQUARE_ALGEBRAIC = 2  /* e4, with a1 at the bottom left; not on the plane */
} hop_square_style;

/* Room for any square as text, with its terminator. */
#define HOP_SQUARE_TEXT_SIZE 48

/* Reads "3,4", "(3, 4)" or "e4" from `size` bytes, and sets *style (which may be NULL) to the one
 * found. HOP_INVALID for other text or a square off the board; HOP_LIMIT past HOP_MAX_COORDINATE
 * on the plane. Cost: linear in the text. */
HOP_API hop_status hop_square_parse(const hop_board *board, const char *text, size_t size,
                                    bool one_based, hop_square *square, hop_square_style *style,
                                    hop_error *error);

/* Writes a square into the caller's `text` and returns it. A square that has no algebraic name is
 * written as HOP_SQUARE_FROM_ZERO. */
HOP_API const char *hop_square_format(const hop_board *board, hop_square square,
                                      hop_square_style style, char text[HOP_SQUARE_TEXT_SIZE]);

/* ---- Searches -------------------------------------------------------------------------------- */

/* A workspace. It takes memory when a question first needs it, and keeps it for the next. */
typedef struct hop_search hop_search;

/* Opens a search that borrows `piece` and `board`. If the environment variable HOPPATH_KERNEL
 * holds a name that hop_search_set_kernel accepts, that is set. Cost: linear in the rules. */
HOP_API hop_status hop_search_new(const hop_piece *piece, const hop_board *board,
                                  hop_search **search, hop_error *error);

/* Frees a search and its results. NULL is allowed. */
HOP_API void hop_search_free(hop_search *search);

/* Moves the search to another board, which it now borrows in place of the old. The old may already
 * be freed. It keeps its settings and its kernels' memory, and drops its results. */
HOP_API void hop_search_set_board(hop_search *search, const hop_board *board);

/* Squares more than `moves` away count as unreachable. The default is HOP_UNLIMITED; a negative
 * cap makes questions HOP_INVALID. */
HOP_API void hop_search_set_max_moves(hop_search *search, int64_t moves);

/* If set, each goal is an enemy piece: a blocker, until a move that may capture takes it. */
HOP_API void hop_search_set_capture(hop_search *search, bool capture);

/* If set, a goal that is off the board or not free is left out instead of being HOP_INVALID, unless
 * it is a start or can be captured. With none left the answer is HOP_UNREACHABLE, and no map. */
HOP_API void hop_search_set_skip_closed_goals(hop_search *search, bool skip);

/* A question that would make the search hold more than `bytes` gets HOP_LIMIT before the memory
 * is taken. The piece and board do not count. What earlier questions left does, and a refusal
 * gives most of that back, so asking once more may succeed. The default is SIZE_MAX. */
HOP_API void hop_search_set_max_memory(hop_search *search, size_t bytes);

/* Called now and then during long work, on the asking thread; it must not use the search.
 * `total` is an upper bound on `done`, or 0 if unknown. Return false to cancel. */
typedef bool hop_progress_fn(void *context, int64_t done, int64_t total);

/* NULL, the default, turns reports off. */
HOP_API void hop_search_set_progress(hop_search *search, hop_progress_fn *progress, void *context);

/* For tests and benchmarks: forces the kernel that searches, where it suits the piece. The names
 * are "auto", "plain", "queue", "word", "tiles" and "avx2"; all give the same answers and routes.
 * HOP_INVALID for another name, or one that this processor cannot run. */
HOP_API hop_status hop_search_set_kernel(hop_search *search, const char *name, hop_error *error);

/* What answered the last question: a kernel's name, "formula", "near", "survey" or "none". For
 * diagnostics only. */
HOP_API const char *hop_search_engine(const hop_search *search);

/* ---- Questions -------------------------------------------------------------------------------
 * The nearest of several starts and goals counts. Each start has its own answer, for which it alone
 * is lifted while other HOP_CELL_OCCUPIED starts stand; that may take a search for each.
 * HOP_INVALID means an empty set, or a start or
 * goal that is off the board or not free. HOP_LIMIT means that an exact answer would pass a limit;
 * there is never a guess. "A search" below costs the squares explored times the piece's rules. */

/* The fewest moves, or HOP_UNREACHABLE; *moves is set only with HOP_OK. Cost: a search; on a large
 * empty board, time for each pair of a start and a goal that does not grow with the board, once
 * earlier questions have made the tables. */
HOP_API hop_status hop_find_distance(hop_search *search, hop_squares from, hop_squares to,
                                     int64_t *moves, hop_error *error);

/* A block of moves, played `repeat` times over. A rider's whole move is one hop_step. */
typedef struct hop_run {
    const hop_step *steps;
    size_t step_count;
    int64_t repeat;
} hop_run;

typedef struct hop_route {
    hop_square start, goal;
    int64_t moves;
    const hop_run *runs;
    size_t run_count;
} hop_route;

/* A shortest route, the same on every machine, or HOP_UNREACHABLE. It is one move repeated if that
 * is as short a way between its two ends. Cost: as hop_find_distance; a
 * search also reserves 4 bytes a square. */
HOP_API hop_status hop_find_route(hop_search *search, hop_squares from, hop_squares to,
                                  const hop_route **route, hop_error *error);

/* A place along a route, valid as long as the route is. Read `at` and `move`; leave the rest. */
typedef struct hop_walk {
    hop_square at;
    int64_t move; /* how many have been made */
    const hop_route *route;
    size_t run, step;
    int64_t repeat;
} hop_walk;

/* A walk that stands on the route's start. */
HOP_API hop_walk hop_walk_begin(const hop_route *route);

/* Makes the next move; false once the walk stands on the goal. */
HOP_API bool hop_walk_next(hop_walk *walk);

/* Copies the route's squares, from its start, into the caller's array. There are `moves` + 1, and
 * those past `room` are left out. Returns how many it wrote. Cost: linear in those. */
HOP_API size_t hop_route_squares(const hop_route *route, hop_square *squares, size_t room);

#define HOP_NOT_REACHED (-1)

/* A square's distance is distances[(row - origin.row) * cols + (col - origin.col)]. It counts moves
 * from a start to the square; one-way, lame and hopping pieces may need more to go back. */
typedef struct hop_map {
    hop_square origin; /* the top left square */
    int64_t rows, cols;
    const int32_t *distances; /* moves, or HOP_NOT_REACHED */
    int64_t farthest;         /* the greatest of them */
} hop_map;

/* The distance to every square. The map covers the board. On the plane, and on a board above
 * HOP_MAX_SQUARES, it needs a cap on moves and is the smallest that holds the squares reached.
 * Cost: a search, and 4 bytes a square. */
HOP_API hop_status hop_find_map(hop_search *search, hop_squares from, const hop_map **map,
                                hop_error *error);

/* As hop_find_map, but it ends with the wave that holds the nearest goal, so `farthest` is the
 * distance, and it needs no cap. On a large board that is not stored, it may hold just the squares
 * reached. With HOP_UNREACHABLE it holds all within reach, or is NULL if they may be too many. */
HOP_API hop_status hop_find_waves(hop_search *search, hop_squares from, hop_squares to,
                                  const hop_map **map, hop_error *error);

/* As hop_find_map, but of the distance from each free square to the nearest goal. The goals are at
 * 0, and the capture setting counts. Where a map needs a cap, it has hop_find_range's limits. */
HOP_API hop_status hop_find_map_to(hop_search *search, hop_squares to, const hop_map **map,
                                   hop_error *error);

typedef struct hop_reached {
    hop_square square;
    int64_t moves;
} hop_reached;

typedef struct hop_range {
    const hop_reached *at; /* the start, and then by moves; the same order on every machine */
    size_t count;
} hop_range;

/* The squares within `moves` of a start, and within the search's cap. Nothing is captured.
 * HOP_LIMIT for more than HOP_MAX_RANGE, as when a ride never ends; on the plane it needs a cap.
 * Cost: the steps tried from the squares listed, in time and memory, whatever the board's size. */
HOP_API hop_status hop_find_range(hop_search *search, hop_square from, int64_t moves,
                                  const hop_range **range, hop_error *error);

/* A shortest route, read from the answer to the last question: to `square` after hop_find_map or
 * hop_find_range, and from it after hop_find_map_to, where it may be HOP_CELL_OCCUPIED. That answer
 * lasts, so many routes can be read, each in place of the one before. HOP_UNREACHABLE if there is
 * none within its cap; HOP_INVALID if there is no such answer, or the board has changed since.
 * Cost: the moves times the piece's rules. Where a piece has to be lifted that the map left
 * standing, it may be a search; but not for plain leaps and rides on a map of the whole board. */
HOP_API hop_status hop_read_route(hop_search *search, hop_square square, const hop_route **route,
                                  hop_error *error);

/* A shortest route to `goal` or, if there is none within the cap, to the square within reach that
 * is nearest to it in a straight line. Ties go to fewer moves, and then to reading order. The goal
 * may be any square of the board, and is never captured. The route may have no moves. Cost:
 * hop_find_route; if that finds none, also hop_find_range with a cap, or else hop_find_map. */
HOP_API hop_status hop_find_approach(hop_search *search, hop_square from, hop_square goal,
                                     const hop_route **route, hop_error *error);

typedef struct hop_histogram {
    const int64_t *squares; /* how many lie at each distance, from 0 */
    size_t count;
} hop_histogram;

/* Counts the squares of hop_find_map without making the map. Cost: a search. */
HOP_API hop_status hop_find_histogram(hop_search *search, hop_squares from,
                                      const hop_histogram **histogram, hop_error *error);

/* ---- Analysis -------------------------------------------------------------------------------- */

typedef struct hop_count {
    int64_t moves;
    const char *digits; /* the number of routes, in decimal */
} hop_count;

/* How many shortest routes there are, or HOP_UNREACHABLE. Routes differ if their squares do.
 * Cost: hop_find_waves, then a long addition for each move that lies on a shortest route. */
HOP_API hop_status hop_count_routes(hop_search *search, hop_squares from, hop_squares to,
                                    const hop_count **count, hop_error *error);

/* The route lasts for this call, which must not use the search. Return false for no more. */
typedef bool hop_route_fn(void *context, const hop_route *route);

/* Calls `visit` with each shortest route, ordered by start and then by the piece's rules, first
 * move first; if it bends, by the squares in reading order.
 * Stopping early is HOP_OK; no route is HOP_UNREACHABLE. Cost: hop_find_waves, then
 * each route's moves; memory does not grow with the number of routes. */
HOP_API hop_status hop_each_route(hop_search *search, hop_squares from, hop_squares to,
                                  hop_route_fn *visit, void *context, hop_error *error);

typedef enum hop_reason_kind {
    HOP_REASON_UNKNOWN = 0,   /* telling would pass a limit */
    HOP_REASON_MAX_MOVES = 1, /* only the cap is in the way */
    HOP_REASON_PIECE = 2,     /* no sequence of its steps adds up to the goal */
    HOP_REASON_EDGES = 3,     /* some do, but none stays on this board */
    HOP_REASON_BLOCKERS = 4   /* they are in the way or, for a hopper, missing */
} hop_reason_kind;

/* A short argument for a reason. "The measure" is row_weight * row + col_weight * col.
 * Later releases may add more; treat one that you do not know as HOP_PROOF_NONE. */
typedef enum hop_proof {
    HOP_PROOF_NONE = 0,
    HOP_PROOF_NO_MOVES = 1,     /* the piece has no move that serves this question */
    HOP_PROOF_MULTIPLE = 2,     /* moves change the measure by multiples of `modulus` */
    HOP_PROOF_CONSTANT = 3,     /* no move changes the measure */
    HOP_PROOF_ONE_WAY = 4,      /* no move lowers the measure */
    HOP_PROOF_START_STUCK = 5,  /* no move can be made from a start */
    HOP_PROOF_GOAL_CUT_OFF = 6, /* no move can end on a goal */
    HOP_PROOF_NO_HURDLE = 7     /* a hopper lacks something to hop over */
} hop_proof;

typedef struct hop_reason {
    hop_reason_kind kind;
    hop_proof proof;
    int64_t row_weight, col_weight, modulus;
    int64_t moves;       /* with HOP_REASON_MAX_MOVES: how many are needed; 0 if above 2^63-1 */
    const char *name;    /* "unknown", "max-moves", "piece", "edges" or "blockers" */
    const char *message; /* the same in English: "a bishop stays on its colour" */
} hop_reason;

/* Why no goal can be reached. HOP_OK with a reason; HOP_ERROR_REACHABLE if one can be.
 * Cost: a few calls of hop_find_distance. */
HOP_API hop_status hop_find_reason(hop_search *search, hop_squares from, hop_squares to,
                                   const hop_reason **reason, hop_error *error);

/* hop_error_text for a reason that hop_find_reason gave, while that lasts. */
HOP_API size_t hop_reason_text(const hop_reason *reason, const char *language, char *text,
                               size_t size);

typedef struct hop_reach {
    int64_t squares;      /* free ones */
    int64_t regions;      /* sets of free squares that can all reach one another */
    int64_t pairs;        /* ordered pairs of different squares that have a route */
    int64_t distance_sum; /* over those pairs */
    int64_t longest;      /* among those pairs; with one region, the diameter */
} hop_reach;

/* How the piece gets about the whole board, whatever the cap and capture settings. HOP_LIMIT on
 * the plane and on a board too large. Cost: at most a search from every square. */
HOP_API hop_status hop_find_reach(hop_search *search, const hop_reach **reach, hop_error *error);

/* ---- The caller's allocator ------------------------------------------------------------------
 * Each call below is its namesake without "_in", with all memory taken from `allocator`; NULL means
 * malloc. What is made from an object uses that object's allocator: a turned piece, a copy of a
 * board, and a search, which uses its piece's. The allocator is borrowed until all of them are
 * freed, and is called on the threads that use them. */

typedef struct hop_allocator {
    /* `size` bytes, never 0, aligned as by malloc; or NULL. The library clears them if it must. */
    void *(*allocate)(void *context, size_t size);
    /* Takes back a block, never NULL, with the size that was asked for. */
    void (*release)(void *context, void *block, size_t size);
    void *context;
} hop_allocator;

HOP_API hop_status hop_piece_parse_in(const hop_allocator *allocator, const char *text,
                                      hop_piece **piece, hop_error *error);
HOP_API hop_status hop_piece_from_rules_in(const hop_allocator *allocator, const hop_rule *rules,
                                           size_t count, hop_piece **piece, hop_error *error);
HOP_API hop_status hop_board_new_in(const hop_allocator *allocator, int64_t rows, int64_t cols,
                                    hop_board **board, hop_error *error);
HOP_API hop_status hop_board_new_plane_in(const hop_allocator *allocator, hop_board **board,
                                          hop_error *error);
HOP_API hop_status hop_board_from_cells_in(const hop_allocator *allocator, int64_t rows,
                                           int64_t cols, const uint8_t *cells, size_t stride,
                                           hop_board **board, hop_error *error);
HOP_API hop_status hop_board_parse_in(const hop_allocator *allocator, const void *text, size_t size,
                                      const char *free_cells, hop_board **board, hop_error *error);
HOP_API hop_status hop_board_from_fen_in(const hop_allocator *allocator, const char *fen,
                                         hop_board **board, hop_error *error);

#ifdef __cplusplus
}
#endif

#endif
