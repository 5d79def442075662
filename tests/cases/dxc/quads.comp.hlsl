// RUN: -V --hlsl-dialect dxc --target-env vulkan1.1
Texture2D image;
SamplerState how;
RWStructuredBuffer<float4> result;

[numthreads(8, 8, 1)]
void main(uint2 at : SV_GroupThreadID) {
  result[0] = image.Sample(how, at);
  Barrier(UAV_MEMORY, GROUP_SYNC | DEVICE_SCOPE);
}
// CHECK: DerivativeGroupQuadsKHR
// CHECK: OpImageSampleImplicitLod
// CHECK: OpControlBarrier
