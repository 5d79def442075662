#version 450
// RUN: -E
#define LEVEL 2
#if LEVEL == 1
wrong
#elif LEVEL == 2 && defined LEVEL && !defined(OTHER)
first
#  if 0
#    error skipped
#    nonsense
#    if 1 / 0
#    endif
#  else
second
#  endif
#elif 1 / 0
wrong
#else
wrong
#endif
#ifndef LEVEL
wrong
#endif
#if UNDEFINED == 0 && (1 + 2 * 3 << 1) == 14 && -1 < 0 && ~0 == -1 && 7 % 4 == 3 && 0x10 == 020 && (1 || 1 / 0)
third
#endif
#
// CHECK: first
// CHECK: second
// CHECK: third
// CHECK-NOT: wrong
