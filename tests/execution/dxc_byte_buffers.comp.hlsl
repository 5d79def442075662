// RUN: -V --hlsl-dialect dxc
[[vk::binding(1)]] RWByteAddressBuffer output;

struct Item { row_major int2x2 cells; };
struct Bits { uint low : 4; int signedPart : 4; uint high : 4; };

[numthreads(1, 1, 1)]
void main() {
  Item item = {1, 2, 3, 4};
  output.Store(0, item);  // EXPECT: 1 3 2 4
  Bits bits = {1, -1, 2};
  output.Store(16, bits);  // EXPECT: 1 15 2
  output.Store(28, 5);
  output.InterlockedMin(28, -3);  // EXPECT: -3
  output.Store2(32, uint2(0xFFFFFFFF, 1));
  uint64_t before;
  output.InterlockedAdd64(32, 1, before);  // EXPECT: 0 2
  output.Store(40, uint(before >> 32));  // EXPECT: 1
  float old;
  output.Store(44, 1.5);
  output.InterlockedExchangeFloat(44, 2.5, old);
  output.InterlockedCompareStoreFloatBitwise(44, 2.5, 3.5);  // EXPECT: 3.5
  output.Store(48, old);  // EXPECT: 1.5
}
