#version 330
// RUN: -C
#if 0
#ifdef A
#else
#else  // error: branch-after-else
#endif
#error not reached
#endif
## pasted  // error: unknown-directive
#if (-2147483647 - 1) / -1 != 0
#error the quotient overflows to zero
#endif
void main() {}
