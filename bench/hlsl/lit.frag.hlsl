// Point lights, a reflection and a filtered shadow.
#define LIGHT_COUNT 4

struct Varyings {
  [[vk::location(0)]] float3 world : POSITION0;
  [[vk::location(1)]] float3 normal : NORMAL0;
  [[vk::location(2)]] float2 uv : TEXCOORD0;
};

struct Light {
  float3 position;
  float range;
  float4 colour;
};

cbuffer Scene : register(b0, space1) {
  Light lights[LIGHT_COUNT];
  float4x4 toShadow;
  float3 eye;
  int hasShadow;
}

Texture2D albedoMap : register(t1);
Texture2D<float> shadowMap : register(t2);
TextureCube sky : register(t3);
SamplerState linearSampler : register(s4);
[[vk::constant_id(0)]] const float kGloss = 32.0;

static const float kAmbient = 0.05;

float visibility(float3 world) {
  float4 at = mul(toShadow, float4(world, 1));
  int2 size;
  shadowMap.GetDimensions(size.x, size.y);
  float sum = 0;
  for (int x = -1; x <= 1; x++) {
    float depth = shadowMap.SampleLevel(linearSampler, at.xy / at.w + float2(x, 0) / size, 0);
    sum += depth < at.z / at.w ? 0.0 : 1.0;
  }
  return sum / 3.0f;
}

float4 main(Varyings input) : SV_Target {
  float4 albedo = albedoMap.Sample(linearSampler, input.uv);
  if (albedo.a < 0.5) discard;
  float3 normal = normalize(input.normal);
  float3 toEye = normalize(eye - input.world);
  float3 colour = albedo.rgb * kAmbient;
  for (uint i = 0; i < LIGHT_COUNT; ++i) {
    float3 toLight = lights[i].position - input.world;
    float fade = saturate(1 - length(toLight) / lights[i].range);
    toLight = normalize(toLight);
    float shine = pow(max(dot(reflect(-toLight, normal), toEye), 0.0), kGloss);
    colour += (max(dot(normal, toLight), 0.0) * albedo.rgb + shine.xxx) * lights[i].colour.rgb * fade;
  }
  if (hasShadow == 1) colour *= clamp(visibility(input.world), 0.2, 1.0);
  return float4(lerp(colour, sky.Sample(linearSampler, reflect(-toEye, normal)).rgb, 0.1), 1.0);
}
