#version 460
#extension GL_EXT_descriptor_heap : require
#extension GL_EXT_nonuniform_qualifier : require
// RUN: --target-env vulkan1.3
layout(descriptor_heap) uniform texture2D textures[];
layout(descriptor_heap) uniform sampler samplers[];
layout(descriptor_heap) buffer Material { vec4 tint; } materials[];
layout(location = 0) out vec4 colour;
void main() { colour = texture(sampler2D(textures[3], samplers[1]), vec2(0)) * materials[2].tint; }
// CHECK: OpCapability DescriptorHeapEXT
// CHECK: BuiltIn ResourceHeapEXT
// CHECK: BuiltIn SamplerHeapEXT
// CHECK: OpUntypedAccessChainKHR
// CHECK: OpImageSampleImplicitLod
// CHECK: OpBufferPointerEXT
// CHECK-NOT: DescriptorSet
