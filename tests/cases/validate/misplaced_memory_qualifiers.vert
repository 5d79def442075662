#version 430
// RUN: -C
readonly uniform Constants { float gain; };  // error: misplaced-qualifier "only a buffer block"
struct Counted { atomic_uint count; };  // error: opaque-storage
float twice(readonly float x) { return x + x; }  // error: misplaced-qualifier "by value"
void main() {}
