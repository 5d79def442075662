#version 450
layout(set = 2, binding = 5) uniform texture2D maps[4];
layout(set = 1, binding = 0) uniform samplerShadow comparison;
layout(input_attachment_index = 3, binding = 1) uniform subpassInput previous;
layout(push_constant) uniform Push { layout(offset = 16) int map; } push;
layout(location = 0) out vec4 colour;
void main() { colour = texture(sampler2DShadow(maps[push.map], comparison), vec3(0.5)) * subpassLoad(previous); }
// CHECK: OpCapability InputAttachment
// CHECK: OpDecorate %maps Binding 5
// CHECK: OpDecorate %maps DescriptorSet 2
// CHECK: OpMemberDecorate %Push 0 Offset 16
// CHECK: OpDecorate %previous InputAttachmentIndex 3
// CHECK: %push = OpVariable %_ptr_PushConstant_Push PushConstant
// CHECK: OpSampledImage
// CHECK: OpImageSampleDrefImplicitLod
// CHECK: OpImageRead
