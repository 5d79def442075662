#version 300 es
// RUN: -C
#define JOIN(a, b) a##b
#define TWICE(a) JOIN(a, a)
#define TIMES_16(a) TWICE(TWICE(TWICE(TWICE(a))))
float TIMES_16(TIMES_16(abcd));
float TIMES_16(TIMES_16(abcde));  // error: name-too-long
void main() {}
