struct Light { float power; };
ConstantBuffer<Light> light;
cbuffer Camera { float near; };

float4 main() : SV_Target {
  ivec2 cell;  // error: unknown-type "'int2'"
  mat3 frame;  // error: unknown-type "'float3x3'"
  highp float x;  // error: unknown-type "leave it out"
  float y = mix(1, 2, 3);  // error: undeclared-function "'lerp'"
  y = mod(y, 2);  // error: undeclared-function "floor(x / y)"
  y = gl_FragCoord.x;  // error: undeclared-identifier "SV_Position"
  y = power;  // error: undeclared-identifier "'light.power'"
  y = Camera.near;  // error: undeclared-identifier "by themselves"
  return below();  // error: undeclared-function "further down, in line 17"
}

float below() { return 1; }
