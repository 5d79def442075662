// RUN: -V
// RUN: -V -DFOLD
#include "support/put.hlsl.h"

static const int kPrimes[] = {2, 3, 5, 7};
static int2 seed = V(int2(3, 4));
static int derived = seed.y * 2;
groupshared float2x2 grid;

void clear(int list[2]) { list[0] = 0; }
void swap(inout int a, inout int b) {
  const int old = a;
  a = b;
  b = old;
}
void fill(out float2 list[2]) {
  list[0] = 1;
  list[1] = 2;
}
int firstAbove(int limit) {
  [unroll] for (int i = 0; i < 4; ++i) {
    if (kPrimes[i] > limit) return kPrimes[i];
  }
  return -1;
}
int score(uint kind) {
  int total = 0;
  switch (kind) {
    case 0: total += 1;
    default: total += 10;
    case 2: total += 100; break;
    case 3: return -1;
  }
  return total;
}

[numthreads(1, 1, 1)]
void main() {
  put(derived);                                        // EXPECT: 8
  put(int2(firstAbove(V(3)), firstAbove(V(7))));       // EXPECT: 5 -1
  put(int4(score(V(0)), score(V(1)), score(V(2)), score(V(3))));  // EXPECT: 111 110 100 -1

  int sum = 0;
  [loop] for (float left = V(4.0); left; --left) {
    if (left == 2) continue;
    sum += left;
  }
  do sum *= 2; while (V(0));
  put(sum);                                            // EXPECT: 16

  int list[2] = {V(1), 2};
  clear(list);
  swap(list[V(0)], list[1]);
  put(int2(list[0], list[1]));                         // EXPECT: 2 1
  float2 filled[2];
  fill(filled);
  put(filled[V(1)]);                                   // EXPECT: 2.0 2.0

  int4 v = V(int4(1, 2, 3, 4));
  v.wzyx.xy = v.xy;
  v[V(0)]++;
  v.zx[V(1)] += 10;
  put(v);                                              // EXPECT: 12 2 2 1
  swap(v.x, v.w);
  put(v.xw);                                           // EXPECT: 1 12

  (++(v += 1)).y = 0;
  static_assert(sizeof(v) == 16);
  put(v);                                              // EXPECT: 3 0 4 14

  grid = float2x2(1, 2, 3, V(4));
  grid._21_12 += float2(10, 20);
  grid[V(1)][V(1)] *= 2;
  put(grid);                                           // EXPECT: 1.0 22.0 13.0 8.0

  bool flag = V(5);
  flag ^= true;
  flag += 2;
  put(flag);                                           // EXPECT: true
  uint big = V(0xFFFFFFFFu);
  big /= 2;
  big >>= V(33);
  put(big);                                            // EXPECT: 1073741823
}
