#version 450
layout(binding = 0) uniform sampler2D plain;
layout(binding = 1) uniform samplerCubeArrayShadow shadows;
layout(binding = 2) uniform isampler2DMS samples;
layout(binding = 3) uniform usamplerBuffer texels;
layout(location = 0) in vec4 at;
layout(location = 0) out vec4 colour;
void main() {
  colour = texture(plain, at.xy, 2.0);
  // CHECK: OpImageSampleImplicitLod %v4float
  // CHECK: Bias %float_2
  colour += textureLodOffset(plain, at.xy, 3.0, ivec2(1, -1));
  // CHECK: Lod|ConstOffset %float_3
  colour += textureProjGrad(plain, at, vec2(1), vec2(2));
  // CHECK: OpImageSampleProjExplicitLod
  // CHECK: Grad
  colour += texture(shadows, at, 0.5);
  // CHECK: OpImageSampleDrefImplicitLod %float
  colour += textureGather(plain, at.xy, 2);
  // CHECK: OpImageGather
  colour += texelFetch(samples, ivec2(at), 3);
  // CHECK: OpImageFetch %v4int
  // CHECK: Sample %int_3
  colour += texelFetch(texels, textureSize(texels) - 1);
  // CHECK: OpImageQuerySize %int
  // CHECK: OpImageFetch %v4uint
  colour.xyz += textureSize(shadows, textureQueryLevels(plain));
  // CHECK: OpImageQueryLevels
  // CHECK: OpImageQuerySizeLod %v3int
  colour.xy += textureQueryLod(plain, at.xy);
  // CHECK: OpImageQueryLod
}
