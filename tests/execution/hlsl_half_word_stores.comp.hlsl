// RUN: -V --hlsl-enable-16bit-types
// A value is read before the half of a word that takes it is changed.
[[vk::binding(1)]] RWByteAddressBuffer results;

uint16_t successor(uint address) { return results.Load<uint16_t>(address) + uint16_t(1); }

[numthreads(1, 1, 1)]
void main() {
  results.Store2(0, uint2(0x00050003, 0x40000007));
  results.Store<uint16_t>(0, results.Load<uint16_t>(0) * uint16_t(4));
  results.Store<uint16_t>(2, successor(2));               // EXPECT: 393228
  results.Store<half>(6, results.Load<half>(6) * 2.0h);   // EXPECT: 1140850695
}
