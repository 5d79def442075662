#version 330
// RUN: -C
out Data { varying float shade; } data;  // error: misplaced-qualifier "'varying'"
void main() {}
