#version 460
#extension GL_AMD_shader_trinary_minmax : require
#extension GL_AMD_gcn_shader : require
#extension GL_AMD_shader_ballot : require
#extension GL_AMD_shader_explicit_vertex_parameter : require
layout(location = 0) __explicitInterpAMD in vec3 corner;
layout(location = 1) flat in ivec3 i;
layout(location = 0) out vec4 colour;
void main() {
  vec3 v = interpolateAtVertexAMD(corner, 1);
  colour.x = mid3(v.x, v.y, v.z);
  colour.y = max3(i.x, i.y, i.z);
  colour.z = cubeFaceIndexAMD(v);
  colour.w = addInvocationsNonUniformAMD(v.x);
}
// CHECK: OpDecorate %corner ExplicitInterpAMD
// CHECK: InterpolateAtVertexAMD %corner %uint_1
// CHECK: FMid3AMD
// CHECK: SMax3AMD
// CHECK: CubeFaceIndexAMD
// CHECK: OpGroupFAddNonUniformAMD %float %uint_3 Reduce
