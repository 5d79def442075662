cbuffer Grading : register(b0) {
  float exposure;
  float3 whitePoint;
  float2 vignette;
  float3x3 mixer;
  float weights[3];
};

Texture2D<float4> frame : register(t1);
SamplerState bilinear : register(s2);

float4 PSMain(float2 uv : TEXCOORD0) : SV_Target {
  float3 colour = 0;
  [unroll] for (int level = 0; level < 3; ++level)
    colour += weights[level] * frame.SampleLevel(bilinear, uv, level).rgb;
  colour = mul(mixer, colour * exposure) / whitePoint;
  colour *= 1 - smoothstep(vignette.x, vignette.y, length(uv - 0.5));
  return float4(colour / (1 + colour), 1);
}
