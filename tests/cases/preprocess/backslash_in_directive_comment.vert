#version 330
// RUN: -E
// Before 4.20, a backslash does not continue a comment, so the directive before it ends with the line.
#define ONE 1 // \
int first = ONE;
#if ONE // \
#define TWO 2
#endif
#if 0
skipped // \
#else // \
int second = TWO;
#endif
// CHECK: int first = 1;
// CHECK: int second = 2;
