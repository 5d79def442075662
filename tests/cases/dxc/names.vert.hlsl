// RUN: -V --hlsl-dialect dxc -fhlsl_functionality1
struct Light { float4 colour; };
struct Input { float3 position : POSITION; float2 uv[2] : TexCoord0; };
struct Pair { float first; float second; };
ConstantBuffer<Light> light;
StructuredBuffer<float4x4> bones;
[[vk::push_constant]] Light pushed;
cbuffer Frame { float time; };
float4 offset;

float4 main(Input input, Pair pair : WEIGHT3, out uint id : ID) : SV_Position {
  id = 1;
  return light.colour + bones[0][0] + pushed.colour + time + offset + input.position.x + input.uv[1].x + pair.second;
}
// CHECK: "type.ConstantBuffer.Light"
// CHECK: "type.StructuredBuffer.mat4v4float"
// CHECK: "type.PushConstant.Light"
// CHECK: "type.Frame"
// CHECK: "Frame"
// CHECK: "type.$Globals"
// CHECK: "$Globals"
// CHECK: "in.var.POSITION"
// CHECK: "out.var.ID"
// CHECK: UserTypeGOOGLE "structuredbuffer:<float4x4>"
// CHECK: OpDecorate %in_var_TexCoord0 Location 1
// CHECK: OpDecorate %in_var_WEIGHT4 Location 4
// CHECK: UserSemantic "SV_Position"
// CHECK: OpDecorate %out_var_ID Flat
