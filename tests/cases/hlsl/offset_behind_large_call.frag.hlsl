// RUN: -V -e main
// Too large to be copied for each call, but only the copies know their offsets.
Texture2D scene : register(t0);
SamplerState nearest : register(s1);
float4 blur(float2 at, int2 offset) {
  float4 sum = 0;
  [unroll] for (int i = 0; i < 200; ++i) sum = sin(sum) * scene.SampleLevel(nearest, at * i, 0, offset);
  return sum;
}
float4 main(float2 at : AT) : SV_Target {
  return blur(at, int2(0, 1)) + blur(at, int2(1, 0)) + blur(at, int2(1, 1)) + blur(at, -1) + blur(at, 2);
}
// CHECK: ConstOffset
// CHECK-NOT: OpFunctionCall
// CHECK-NOT: ImageGatherExtended
