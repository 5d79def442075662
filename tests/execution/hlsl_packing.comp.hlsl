// RUN: -V --target-env vulkan1.1
// INPUT: 0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23 24 25 26 27 28 29 30 31
#include "support/put.hlsl.h"

// Each word of the input is its own index, so a member reads as its offset in words.
cbuffer Constants : register(b2) {
  uint a;
  uint2 b;
  uint2 straddles;
  uint list[2];
  uint4 after;
  float2x2 columns;
  row_major float2x2 rows;
};

struct Mixed { uint a; uint64_t wide; uint2 pair; };
ByteAddressBuffer bytes : register(t0);

[numthreads(1, 1, 1)]
void main() {
  put(uint3(a, b));                            // EXPECT: 0 1 2
  put(straddles);                              // EXPECT: 4 5
  put(uint3(list[0], list[1], after.x));       // EXPECT: 8 12 16
  put(asuint(columns));                        // EXPECT: 20 24 21 25
  put(asuint(rows[0]));                        // EXPECT: 28 29

  put(bytes.Load3(V(8)));                      // EXPECT: 2 3 4
  const Mixed mixed = bytes.Load<Mixed>(V(16));
  put(uint4(mixed.a, uint(mixed.wide >> 32), mixed.pair));  // EXPECT: 4 7 8 9
  put(bytes.Load<uint2x2>(0));                 // EXPECT: 0 2 1 3
}
