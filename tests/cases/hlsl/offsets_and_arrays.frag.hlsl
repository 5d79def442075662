// RUN: -V --amb --target-env vulkan1.3
Texture2D tiles[2][3];
SamplerState state;

float4 main(float2 uv : UV, uint row : ROW) : SV_Target {
  float4 sum = 0;
  [unroll] for (int x = -1; x < 1; ++x) sum += tiles[row][2].Sample(state, uv, int2(x, 0));
  if (sum.a == 0) discard;
  return sum + tiles[1][0].SampleLevel(state, uv, 0, int2(uv));  // warning: invalid-for-vulkan "not constant"
}
// CHECK: %uint_6
// CHECK: OpIMul %uint
// CHECK: ConstOffset
// CHECK: OpDemoteToHelperInvocation
