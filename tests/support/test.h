/* cmocka, with the headers that it expects before it. */
#ifndef TEST_SUPPORT_TEST_H
#define TEST_SUPPORT_TEST_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

/* A test with no state: TEST(knight_crosses_the_board) { ... } */
#define TEST(name) static void name(void **state __attribute__((unused)))

#endif
