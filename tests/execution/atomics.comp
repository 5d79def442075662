#version 450
// RUN: -V
// RUN: --target-env vulkan1.3
#extension GL_GOOGLE_include_directive : require
#include "support/put.h"

layout(std430, binding = 0) buffer Block { int signedWord; uint unsignedWord; };  // INPUT: 10 10
shared int cell;

// Each call returns what the one before it left.
void main() {
  put(atomicAdd(signedWord, -3));  // EXPECT: 10
  put(atomicMin(signedWord, -1));  // EXPECT: 7
  put(atomicMax(signedWord, 12));  // EXPECT: -1
  put(atomicAnd(signedWord, 10));  // EXPECT: 12
  put(atomicOr(signedWord, 3));  // EXPECT: 8
  put(atomicXor(signedWord, 6));  // EXPECT: 11
  put(atomicExchange(signedWord, 40));  // EXPECT: 13
  put(atomicCompSwap(signedWord, 41, 1));  // EXPECT: 40
  put(atomicCompSwap(signedWord, 40, 2));  // EXPECT: 40
  put(signedWord);  // EXPECT: 2
  put(atomicMin(unsignedWord, 0xFFFFFFFFu));  // EXPECT: 10
  put(atomicMax(unsignedWord, 0xFFFFFFFFu));  // EXPECT: 10
  put(unsignedWord);  // EXPECT: 0xFFFFFFFF
  cell = 1;
  put(atomicAdd(cell, 4));  // EXPECT: 1
  put(cell);  // EXPECT: 5
}
