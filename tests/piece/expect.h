#ifndef TEST_PIECE_EXPECT_H
#define TEST_PIECE_EXPECT_H

#include "hoppath.h"

/* `expected` lists the rules in order, parted by spaces. Each is ROW,COL; then + for a rider or
 * xRANGE for a limited one; then its flags, as letters from "mcnpg". */
void assert_rules(const char *text, const char *expected);

/* The two must have the same rules, in any order. */
void assert_same_piece(const hop_piece *piece, const char *text);
void assert_same_text(const char *a, const char *b);

/* The error, whose message must hold `part`. */
hop_error assert_refused(const char *text, hop_error_code code, const char *part);

#endif
