// Skins a vertex, places it by its instance, and prepares it for lighting.
struct Vertex {
  [[vk::location(0)]] float3 position : POSITION0;
  [[vk::location(1)]] float3 normal : NORMAL0;
  [[vk::location(2)]] float2 uv : TEXCOORD0;
  [[vk::location(3)]] uint4 joints : BLENDINDICES0;
  [[vk::location(4)]] float4 weights : BLENDWEIGHT0;
};

struct Varyings {
  float4 position : SV_Position;
  [[vk::location(0)]] float3 world : POSITION0;
  [[vk::location(1)]] float3 normal : NORMAL0;
  [[vk::location(2)]] float2 uv : TEXCOORD0;
};

struct Camera {
  float4x4 view;
  float4x4 projection;
};

cbuffer Frame : register(b0) { Camera camera; }
StructuredBuffer<float4x4> bones : register(t1);

struct Draw {
  float4x4 model;
  float2 spacing;
};
[[vk::push_constant]] Draw draw;

Varyings main(Vertex input, uint instance : SV_InstanceID) {
  float4x4 skin = bones[input.joints.x] * input.weights.x + bones[input.joints.y] * input.weights.y;
  float4 world = mul(draw.model, mul(skin, float4(input.position.xyz, 1.0)));
  world.xz += float2(instance % 16, instance / 16) * draw.spacing;

  Varyings output = (Varyings)0;
  output.position = mul(camera.projection, mul(camera.view, world));
  output.world = world.xyz;
  output.normal = normalize(mul((float3x3)draw.model, input.normal));
  output.uv = input.uv;
  return output;
}
