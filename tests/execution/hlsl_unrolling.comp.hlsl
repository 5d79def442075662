// RUN: -V -e main --hlsl-version 2021
// RUN: -V -e main -gV
// CHECK-NOT: Unroll
// INPUT: 3 0 5 0 7
#include "support/put.hlsl.h"
[[vk::binding(0)]] StructuredBuffer<int> given;

int firstAbove(int limit) {
  [unroll] for (int i = 0; i < 5; ++i) {
    if (given[i] > limit) return i;
  }
  return -1;
}

[numthreads(1, 1, 1)] void main() {
  int sum = 0, i;
  [unroll] for (i = 0; i < 5; ++i) {
    if (given[i] == 0) continue;
    sum += given[i] * i;
  }
  put(sum);  // EXPECT: 38

  [unroll] for (i = 0; i < 5; ++i) {
    if (given[i] == 5) break;
  }
  put(i);  // EXPECT: 2

  sum = 0;
  [unroll] for (int y = 0; y < 3; ++y) {
    [unroll] for (int x = 0; x < 5; ++x) {
      if (x == y) continue;
      if (given[x] == 7) break;
      sum = sum * 2 + given[x];
    }
    if (sum > 100) break;
  }
  put(sum);  // EXPECT: 102

  // A `continue` in a switch, and a count that is only a part of the condition.
  sum = 0;
  [unroll] for (i = 0; i < 5 && given[i] < 7; ++i) {
    switch (given[i]) {
      case 0: continue;
      case 3: sum += 30; break;
      default: sum += 1;
    }
    sum += 100;
  }
  put(int2(sum, i));  // EXPECT: 231 4

  // The same, with a `break` after it.
  sum = 0;
  [unroll] for (i = 0; i < 5; ++i) {
    switch (given[i]) {
      case 0: continue;
      case 3: sum += 30; break;
    }
    if (given[i] == 5) break;
    sum += 100;
  }
  put(int2(sum, i));  // EXPECT: 130 2

  // The next pass starts with a value that only the way to the `continue` has.
  sum = 1;
  [unroll] for (i = 0; i < 5; ++i) {
    switch (given[i]) {
      case 0:
      case 3:
      case 5: sum = sum * 3 + given[i]; continue;
    }
    break;
  }
  put(int2(sum, i));  // EXPECT: 177 4

  i = sum = 0;
  [unroll] do {
    if (given[i++] == 0) continue;
    ++sum;
  } while (i < 4);
  put(int2(sum, i));  // EXPECT: 2 4

  i = 0;
  [unroll] while (true) {
    sum = given[i] + 1;
    if (i++ == 4 || sum == 6) break;
  }
  put(int2(sum, i));  // EXPECT: 6 3
  put(int2(firstAbove(4), firstAbove(7)));  // EXPECT: 2 -1
}
