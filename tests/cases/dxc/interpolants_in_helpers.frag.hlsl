// RUN: -V --hlsl-dialect dxc
struct Input { float2 uv : UV; nointerpolation float weight : WEIGHT; };
float2 centred(float2 uv) { return EvaluateAttributeAtCentroid(uv); }
float shade(Input input) { return centred(input.uv).x + GetAttributeAtVertex(input.weight, 2); }

[WaveOpsIncludeHelperLanes]
float4 main(Input input) : SV_Target { return shade(input); }
// CHECK: OpExecutionMode %main RequireFullQuadsKHR
// CHECK: OpDecorate %in_var_WEIGHT PerVertexKHR
// CHECK: InterpolateAtCentroid %in_var_UV
