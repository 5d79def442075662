#version 310 es
// RUN: --dump-builtin-symbols
void main() {}
// CHECK: determinant:  float determinant(mat3)
// CHECK: gl_FragCoord:  in vec4 gl_FragCoord
// CHECK: gl_MaxDrawBuffers:  const int gl_MaxDrawBuffers
// CHECK: gl_SampleID:  in int gl_SampleID <GL_ARB_sample_shading, GL_OES_sample_variables>
// CHECK: modf:  vec2 modf(vec2, out vec2)
// CHECK: texture:  float texture(sampler2DShadow, vec3, float)
// CHECK-NOT: gl_VertexID
// CHECK-NOT: ftransform
