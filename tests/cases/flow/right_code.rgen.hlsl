// RUN: -V --amb --target-env vulkan1.2
struct Empty {};
struct Wrapper { Empty inner[2]; };
struct Bits { uint low : 3; uint high : 5; };
struct Payload { float shade; };
struct Halver { float unused; float run(float x) { return x / 2; } };
enum Side { Left, Right };
RWStructuredBuffer<float> results;
RaytracingAccelerationStructure scene;

template <typename T> void take(T value) {}
template <int N> float firstOrZero() {
  float x;
  if (N > 0) x = 1;
  return N > 0 ? x : 0;
}
float signOf(Side side) {
  switch (side) {
    case Left: return -1;
    case Right: return 1;
  }
}

[shader("raygeneration")]
void main() {
  Wrapper wrapper;
  const Empty empty;
  take(wrapper);
  take(empty);
  Bits bits;
  bits.low = 1;
  float ignored;
  (void)ignored;
  Halver halver;
  results[0] = halver.run(bits.low) + firstOrZero<0>() + signOf(Left);
  float last;
  for (int i = 0; i < 3; ++i) {
    results[i] = i > 0 ? last : 0;
    last = i;
  }
  Payload payload;
  TraceRay(scene, 0, 255, 0, 0, 0, (RayDesc)0, payload);
  results[3] = payload.shade;
}
