// RUN: -V --amb --target-env vulkan1.1
// RUN: -V --amb --target-env vulkan1.1 -gV
struct Padded { uint : 3; float weight; };
struct Link { vk::BufferPointer<float> target; };
static const vk::BufferPointer<float> kNull = (vk::BufferPointer<float>)0;
RWStructuredBuffer<float> buffers[2];
[[spv::nonwritable]] Texture2D image;

[[vk::constant_id(0)]] const int16_t kShort = 2;

struct Limits { static const int kMost; };
int most() { return Limits::kMost; }
const int Limits::kMost = 6;

[noinline] void abort(inout RayQuery<0> query) { query.Abort(); }

float main([[vk::index(1)]] uint i : I, float1x1 thin : THIN) : SV_Target {
  Padded padded = {i};
  float list[kShort];
  Link link = (Link)0;
  link.target.Get() = kNull.Get();
  (i++, buffers)[1][0] = most();
  RayQuery<0> queries[2];
  abort(queries[i]);
  return padded.weight + EvaluateAttributeAtSample(thin, 1) + QuadReadLaneAt(i, i) + image.Load(0).x;
}
// CHECK: InterpolateAtSample %thin
// CHECK: OpGroupNonUniformShuffle
// CHECK-NOT: Index 1
