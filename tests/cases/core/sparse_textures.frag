#version 450
#extension GL_ARB_sparse_texture2 : require
#extension GL_ARB_sparse_texture_clamp : require
layout(binding = 0) uniform sampler2D map;
layout(location = 0) out vec4 colour;
void main() {
  if (!sparseTexelsResidentARB(sparseTextureClampARB(map, vec2(0), 2.0, colour))) colour = vec4(0);
}
// CHECK: OpCapability SparseResidency
// CHECK: OpCapability MinLod
// CHECK: OpImageSparseSampleImplicitLod
// CHECK: MinLod %float_2
// CHECK: OpStore %colour
// CHECK: OpImageSparseTexelsResident
