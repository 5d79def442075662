#version 450
#extension GL_NV_shader_texture_footprint : require
layout(binding = 0) uniform sampler2D surface;
layout(binding = 1) uniform sampler3D volume;
layout(location = 0) in vec3 position;
layout(location = 0) out uvec4 touched;
void main() {
  gl_TextureFootprint2DNV plane;
  gl_TextureFootprint3DNV box;
  bool isSingleLevel = textureFootprintNV(surface, position.xy, 1, true, plane);
  textureFootprintLodNV(volume, position, 2.0, 3, isSingleLevel, box);
  touched = uvec4(plane.mask, box.anchor.z, box.lod);
}
// CHECK: OpCapability ImageFootprintNV
// CHECK: OpImageSampleFootprintNV
// CHECK: %int_1 %true
// CHECK: OpImageSampleFootprintNV
// CHECK: Lod %float_2
