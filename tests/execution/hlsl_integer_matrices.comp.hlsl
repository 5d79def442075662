// RUN: -V -e main --hlsl-version 2021
// RUN: -V -e main --hlsl-version 2021 --target-env vulkan1.3 -Od
// INPUT: 0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23 24 25 26 27 28 29 30 31 32 33 34 0 36 0 0 0
#include "support/put.hlsl.h"

struct Square {
  int2x2 m;
};
cbuffer Constants : register(b2) {
  int2x3 wide;            // three columns, at words 0, 4 and 8
  row_major uint2x2 rows;  // at 12 and 16
  Square square;          // at 20 and 24
  column_major bool2x2 flags;  // at 28 and 32
};
[[vk::binding(0)]] RWStructuredBuffer<Square> squares;

[numthreads(1, 1, 1)] void main() {
  put(wide);                // EXPECT: 0 4 8 1 5 9
  put(wide[V(1)]);          // EXPECT: 1 5 9
  put(wide[1].zx);          // EXPECT: 9 1
  put(wide[V(0)][V(2)]);    // EXPECT: 8
  put(wide[1].zy[V(1)]);    // EXPECT: 5
  put(wide._m12_m01);       // EXPECT: 9 4
  put(rows);                // EXPECT: 12 13 16 17
  Square copy = square;
  put(copy.m);              // EXPECT: 20 24 21 25
  put(flags[1]);            // EXPECT: 1 1
  put(squares[1].m);        // EXPECT: 4 6 5 7
  squares[0] = square;
  squares[0].m[V(1)] += int2(100, 200);
  squares[0].m[0].yx = int2(-1, -2);
  InterlockedAdd(squares[0].m._12, 50);
  put(squares[0].m);        // EXPECT: -2 49 121 225
}
