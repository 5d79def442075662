#version 450
layout(depth_greater) out float gl_FragDepth;
layout(location = 0) noperspective centroid in vec2 uv;
layout(location = 1) flat in int material;
layout(location = 2) sample in float coverage;
layout(location = 0, index = 1) out vec4 blend;
void main() {
  blend = vec4(dFdxFine(uv), material, coverage);
  gl_FragDepth = gl_FrontFacing ? gl_FragCoord.z : 1.0;
}
// CHECK: OpCapability SampleRateShading
// CHECK: OpCapability DerivativeControl
// CHECK: DepthGreater
// CHECK: OriginUpperLeft
// CHECK: DepthReplacing
// CHECK: OpDecorate %blend Index 1
// CHECK: OpDecorate %uv NoPerspective
// CHECK: OpDecorate %uv Centroid
// CHECK: OpDecorate %material Flat
// CHECK: OpDecorate %coverage Sample
// CHECK: OpDPdxFine
