#version 450
// RUN: -V
// RUN: --target-env vulkan1.3
#extension GL_GOOGLE_include_directive : require
#include "support/put.h"

int firstMultiple(int of, int from) {
  for (;; ++from) {
    if (from % of == 0) return from;
  }
}

int classify(int x) {
  if (x < 0) return -1;
  else if (x == 0) return 0;
  else if (x < 10) return 1;
  else return 2;
}

void main() {
  int sum = 0;
  for (int i = 0; i < V(10); ++i) {
    if (i == 2) continue;
    if (i == 5) break;
    sum += i;
  }
  put(sum);  // EXPECT: 8

  // In a do loop, continue goes to the condition.
  int rounds = 0;
  do {
    if (++rounds < 100) continue;
    rounds = -50;
  } while (rounds < V(3));
  put(rounds);  // EXPECT: 3
  do ++rounds; while (false);
  put(rounds);  // EXPECT: 4

  while (bool isPositive = rounds > 0) rounds -= isPositive ? 3 : 100;
  put(rounds);  // EXPECT: -2

  int pairs = 0;
  for (int i = 0, j = V(6); i < j && pairs < 100; ++i, j -= i > 1 ? 1 : 0) {
    for (int k = 0; k < 10; ++k) {
      if (k > i) break;
      ++pairs;
    }
  }
  put(pairs);  // EXPECT: 10

  put(firstMultiple(7, 15));  // EXPECT: 21
  put(ivec4(classify(-5), classify(0), classify(9), classify(10)));  // EXPECT: -1 0 1 2

  // An else belongs to the nearest if.
  int taken = 0;
  if (V(false)) if (V(true)) taken = 1; else taken = 2;
  put(taken);  // EXPECT: 0

  // A name comes into scope after its initializer.
  int x = 1;
  {
    int x = x + 10;
    put(x);  // EXPECT: 11
  }
  put(x);  // EXPECT: 1

  // An initializer runs each time round.
  for (int i = 0; i < 2; ++i) {
    int fresh = 5;
    put(fresh++);  // EXPECT: 5 5
  }
  if (V(true)) return;
  put(99);
}
