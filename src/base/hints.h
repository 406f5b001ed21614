/* Hints to the compiler. None changes a result. */
#ifndef HOP_BASE_HINTS_H
#define HOP_BASE_HINTS_H

/* HOP_INLINE is for parts that must be compiled anew for each set of constant arguments, and
 * HOP_OUT_OF_LINE for a loop that needs all the registers. */
#if defined(__GNUC__)
#define HOP_INLINE inline __attribute__((always_inline))
#define HOP_OUT_OF_LINE __attribute__((noinline))
#define HOP_PREFETCH(address) __builtin_prefetch(address)
#if defined(__MINGW32__) && !defined(__clang__) /* where plain printf means Microsoft's */
#define HOP_PRINTF(string, first) __attribute__((format(gnu_printf, string, first)))
#else
#define HOP_PRINTF(string, first) __attribute__((format(printf, string, first)))
#endif
#else
#define HOP_PRINTF(string, first)
#define HOP_INLINE inline
#define HOP_OUT_OF_LINE
#define HOP_PREFETCH(address) ((void)(address))
#endif

#endif
