struct Sample {
  float3 colour;
  uint weight;
};

StructuredBuffer<Sample> samples : register(t0);
RWStructuredBuffer<float3> means : register(u1);

template <typename T>
struct Weighted {
  T sum;
  float weight;

  T waveMean() { return WaveActiveSum(sum) / WaveActiveSum(weight); }
};

[numthreads(32, 1, 1)]
void main(uint id : SV_DispatchThreadID) {
  Sample own = samples[id];
  Weighted<float3> part = {own.colour * own.weight, own.weight};
  float3 mean = part.waveMean();
  if (WaveIsFirstLane()) means[id / WaveGetLaneCount()] = mean;
}
