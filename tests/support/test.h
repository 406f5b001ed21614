/* cmocka, with the headers that it expects before it. */
#ifndef TEST_SUPPORT_TEST_H
#define TEST_SUPPORT_TEST_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

#ifdef __has_feature
#define HAS_FEATURE(name) __has_feature(name)
#else
#define HAS_FEATURE(name) 0
#endif
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__) ||                               \
    HAS_FEATURE(address_sanitizer) || HAS_FEATURE(thread_sanitizer)
#define IS_SANITIZED 1
#else
#define IS_SANITIZED 0
#endif

/* A count of random rounds, or of what they must find. A build for an emulator runs fewer. */
#ifdef TEST_THINNING
#define THINNED(count) ((count) / TEST_THINNING)
#else
#define THINNED(count) (count)
#endif

/* A test with no state: TEST(knight_crosses_the_board) { ... } */
#define TEST(name) static void name(void **state __attribute__((unused)))

#endif
