#version 460
#extension GL_EXT_structured_descriptor_heap : require
#extension GL_EXT_buffer_reference : require
#extension GL_EXT_nonuniform_qualifier : require
// RUN: --target-env vulkan1.3
// RUN: --target-env vulkan1.3 -gVS
layout(push_constant) uniform Push { uint start; uint which; } push;

layout(buffer_type, std430) buffer Counts { uint total; uint each[]; };
layout(buffer_type) uniform Tint { vec4 color; };

struct Material {
  texture2D albedo;
  Tint tint;
  float roughness;
  bool isLit;
};

layout(heap_offset = push.start) resourceheap Scene {
  layout(descriptor_size = 128) coherent buffer Counts counts;
  layout(r32ui) uimage2D hits;
  layout(buffer_reference) buffer { float scale; } settings;
  layout(offset = 512) readonly buffer { float bias; } extra;
  Material materials[];
} scene;

samplerheap { sampler linear; };

vec4 look(texture2D image) { return textureLod(sampler2D(image, linear), vec2(0), 0); }

void main() {
  if (scene.materials[push.which].isLit) atomicAdd(scene.counts.total, 1u);
  vec4 color = look(scene.materials[nonuniformEXT(push.which)].albedo) * scene.materials[0].tint.color;
  scene.counts.each[scene.counts.each.length() - 1] += uint(color.x * scene.settings.scale + scene.extra.bias);
  imageAtomicAdd(scene.hits, ivec2(0), 1u);
}
// CHECK: BuiltIn ResourceHeapEXT
// CHECK: OpMemberDecorateIdEXT %Scene 3 OffsetIdEXT %uint_512
// CHECK: OpSpecConstantOp %uint IAdd %uint_0 %uint_128
// CHECK: OpUntypedAccessChainKHR %_ptr_UniformConstant %_runtimearr_uchar %resource_heap
// CHECK: OpBufferPointerEXT %_ptr_StorageBuffer_Counts
// CHECK: OpAtomicIAdd
// CHECK: OpBufferPointerEXT %_ptr_Uniform_Tint
// CHECK: OpArrayLength
// CHECK: OpUntypedImageTexelPointerEXT
