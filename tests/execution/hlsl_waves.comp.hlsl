// RUN: -V --target-env vulkan1.1
[[vk::binding(1)]] RWByteAddressBuffer results;

// A wave has at least four lanes, so these threads share one.
[numthreads(4, 1, 1)]
void main(uint lane : SV_GroupIndex) {
  const int value = lane + 2;
  const int4 sums = int4(WaveActiveSum(value), WaveActiveProduct(value), WavePrefixSum(value), WavePrefixProduct(value));
  const int4 bits = int4(WaveActiveMin(-value), WaveActiveMax(value), WaveActiveBitOr(lane), WaveActiveBitXor(lane + 1));
  const uint4 counts = uint4(WaveActiveCountBits(lane != 1), WavePrefixCountBits(lane != 1),
                             WaveActiveBallot(lane != 1).x, WaveGetLaneIndex());
  const bool4 votes = bool4(WaveActiveAnyTrue(lane == 1), WaveActiveAllTrue(lane != 1), WaveActiveAllEqual(lane / 4),
                            WaveIsFirstLane());
  const int4 reads = int4(WaveReadLaneFirst(value), WaveReadLaneAt(value, 1), QuadReadAcrossX(value),
                          QuadReadAcrossY(value));
  if (lane != 3) return;
  results.Store4(0, sums);    // EXPECT: 14 120 9 24
  results.Store4(16, bits);   // EXPECT: -5 5 3 4
  results.Store4(32, counts); // EXPECT: 3 2 13 3
  results.Store4(48, votes);  // EXPECT: true false true false
  results.Store4(64, reads);  // EXPECT: 2 3 4 3
}
