#version 450
layout(binding = 0) uniform sampler2D picture;
layout(binding = 1) uniform Lights { float power; } lights[2];
static const float one = 1.0;  // error: reserved-word "leave it out"
cbuffer Camera { float4x4 view; };  // error: unknown-type "uniform Name"
Texture2D<float4> map;  // error: unknown-type "'sampler2D'"
vec4 shade() : SV_Position { return vec4(1); }  // error: syntax "gl_Position"

void main() {
  uint2 cell;  // error: unknown-type "'uvec2'"
  float3x4 frame;  // error: unknown-type "'mat3x4'"
  vec2 v = float2(1, 2);  // error: undeclared-function "'vec2'"
  v = frac(v);  // error: undeclared-function "'fract'"
  v = saturate(v);  // error: undeclared-function "clamp(x, 0.0, 1.0)"
  v = pow(v, 2.0);  // error: no-matching-overload "write 'vec2(x)'"
  v.x = (int)v.y;  // error: c-style-cast "'int(x)'"
  v = (float2)v.x;  // error: undeclared-identifier "'vec2'"
  v = texture2D(picture, v).xy;  // error: not-a-function "texture(sampler"
  v = texture2DLod(picture, v, 0.0).xy;  // error: unavailable "textureLod("
  v = picture.Sample(v).xy;  // error: no-such-method "texture(sampler"
  v.x = power;  // error: undeclared-identifier "'lights[i].power'"
  [unroll] for (int i = 0; i < 2; ++i) v.x++;  // error: syntax "double brackets"
  below();  // error: undeclared-function "further down, in line 26"
}

void below() {}
