struct Input { float4 color : COLOR; nointerpolation float3 corner : CORNER; };

float4 main(Input input) : SV_Target {
  return EvaluateAttributeAtSample(input.color, 1) + GetAttributeAtVertex(input.corner.x, 2);
}
// CHECK: PerVertexKHR
// CHECK: InterpolateAtSample %input_color
