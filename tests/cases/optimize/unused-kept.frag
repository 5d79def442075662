// RUN: -V -O --keep-unused-bindings
// CHECK: OpEntryPoint Fragment %main "main" %uv
// CHECK: OpDecorate %image Binding 3
// CHECK: OpSpecConstant %int 2
// CHECK-NOT: OpImageSample
#version 450
layout(constant_id = 0) const int count = 2;
layout(binding = 3) uniform sampler2D image;
layout(location = 0) in vec2 uv;

void main() { vec4 sum = texture(image, uv) * count; }
