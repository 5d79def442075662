#version 330
// RUN: -C
#define IGNORE(x)
#define PAIR(a, b) a b
IGNORE(PAIR(1))  // error: macro-argument-count
void main() {}
