// RUN: -V --all-entry-points
// RUN: -V --all-entry-points -O
// RUN: -V --all-entry-points -Os
// RUN: -V --all-entry-points -Od
// RUN: -V --all-entry-points -gVS
// RUN: -V --all-entry-points -Od -gVS
// RUN: -V -e VSMain --add-entry-point PSMain:frag --target-env vulkan1.3
// RUN: -V -e VSMain --add-entry-point PSMain:frag --target-env vulkan1.3 -Od -gVS
// CHECK: OpEntryPoint Vertex %VSMain "VSMain"
// CHECK: OpEntryPoint Fragment %PSMain "PSMain"
// CHECK: OpExecutionMode %PSMain OriginUpperLeft
// CHECK-NOT: OpExecutionMode %VSMain
// lavapipe/entry_points_test.cpp draws this.
cbuffer Gain : register(vs, b0) : register(ps, b1) { float gain; };
Texture2D map : register(t2);
SamplerState nearest : register(s3);

static float total = gain + 1;

float accumulate(float amount) { return total += amount; }
float texel() { return map.Sample(nearest, float2(0.6, 0.3)).x; }
float lookUp() { return texel(); }

struct Varyings {
  float4 position : SV_Position;
  float2 uv : TEXCOORD0;
  nointerpolation float2 fromVertex : TEXCOORD1;
};

[shader("vertex")]
Varyings VSMain(uint id : SV_VertexID) {
  Varyings output;
  output.uv = float2(id & 1, id >> 1) * 2;
  output.position = float4(output.uv * 2 - 1, 0, 1);
  output.fromVertex = float2(accumulate(10), lookUp());
  return output;
}

[shader("pixel")]
float4 PSMain(Varyings input) : SV_Target {
  const bool isSameTexel = lookUp() == input.fromVertex.y;
  if (all(input.position.xy < 1)) discard;
  return float4(input.uv, input.fromVertex.x, isSameTexel ? accumulate(100) : -1);
}
