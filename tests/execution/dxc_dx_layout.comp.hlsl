// RUN: -V --hlsl-dialect dxc --hlsl-layout dx --target-env vulkan1.1
#include "support/put.hlsl.h"

struct Grain { int2 size; int3 place; int tag; };
[[vk::binding(0)]] StructuredBuffer<Grain> grains;
[[vk::binding(2)]] cbuffer Constants {
  int list[2];
  int inTail;
  int2 pair;
  int1x2 spread;
  int last;
};
// INPUT: 0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15

[numthreads(1, 1, 1)]
void main() {
  put(grains[1].size.y); put(grains[1].place.x); put(grains[1].tag);  // EXPECT: 7 8 11
  put(list[1]); put(inTail); put(pair.x); put(pair.y);  // EXPECT: 4 5 6 7
  put(spread[0][0]); put(spread[0][1]); put(last);  // EXPECT: 8 12 13
  int2 whole = spread[0];
  put(whole.x + whole.y);  // EXPECT: 20
}
