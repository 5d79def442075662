// RUN: -V
[[vk::binding(1)]] RWByteAddressBuffer results;
groupshared int least;
groupshared uint sum;

struct Pair { float a; int b; };

[numthreads(8, 1, 1)]
void main(uint index : SV_GroupIndex, uint3 id : SV_DispatchThreadID) {
  if (index == 0) {
    least = 0;
    sum = 0;
    results.Store3(8, uint3(0, 5, 0));
  }
  AllMemoryBarrierWithGroupSync();
  InterlockedMin(least, -(int)index);
  InterlockedAdd(sum, id.x);
  results.InterlockedOr(8, 1u << index);
  results.InterlockedMin(16, -(int)index);
  AllMemoryBarrierWithGroupSync();
  if (index != 0) return;
  results.Store(0, least);                     // EXPECT: -7
  results.Store(4, sum);                       // EXPECT: 28 255
  uint missed, found;
  results.InterlockedCompareExchange(12, 4, 1, missed);
  results.InterlockedCompareExchange(12, 5, 9, found);  // EXPECT: 9 -7
  results.Store2(20, uint2(missed, found));    // EXPECT: 5 5
  const Pair pair = {1.5, -2};
  results.Store<Pair>(28, pair);               // EXPECT: 1.5 -2
}
