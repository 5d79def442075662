// RUN: -V -e main
// A copy of a texture has the format of its original, with the capability and the components that this needs.
[[vk::image_format("unknown")]] RWTexture2D<float4> canvas : register(u0);
[[vk::image_format("rgba16f")]] RWTexture2D<float2> wide : register(u1);
struct Job {
  RWTexture2D<float4> target;
  RWTexture2D<float2> motion;
};
void paint(Job job) {
  job.target[uint2(0, 0)] += 1;
  job.motion[uint2(0, 0)] = 2;
}
[numthreads(1, 1, 1)] void main() {
  Job job = {canvas, wide};
  paint(job);
}
// CHECK: OpCapability StorageImageReadWithoutFormat
// CHECK: OpCapability StorageImageWriteWithoutFormat
// CHECK: OpConstantComposite %v4float %float_2 %float_2 %float_0 %float_0
// CHECK-NOT: StorageImageExtendedFormats
