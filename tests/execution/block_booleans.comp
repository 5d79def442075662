#version 450
// RUN: -V
// RUN: --target-env vulkan1.3
#extension GL_GOOGLE_include_directive : require
#include "support/put.h"

// In a block, any word but 0 is true.
// INPUT: 7 0 0 0x100  2 0 0 0  0 0 0 0
struct Flags { bool single; bvec2 pair; };
layout(std140, binding = 2) uniform Block { Flags flags; bool array[2]; };

int count(bool values[2]) { return int(values[0]) + int(values[1]); }

void main() {
  put(flags.single);  // EXPECT: true
  put(!flags.single);  // EXPECT: false
  put(int(flags.single));  // EXPECT: 1
  put(flags.pair.yx);  // EXPECT: true false
  put(flags.pair[V(1)] == array[0]);  // EXPECT: true
  put(flags == Flags(true, bvec2(false, true)));  // EXPECT: true
  put(count(array));  // EXPECT: 1
  Flags copy = V(true) ? flags : Flags(false, bvec2(false));
  put(copy.pair);  // EXPECT: false true
}
