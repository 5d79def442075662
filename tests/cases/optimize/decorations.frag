// RUN: -V -O
// CHECK: NonUniform
// CHECK: NoContraction
// CHECK: OpSpecConstant %int 4
// CHECK: OpSpecConstantOp %int IMul
// CHECK: OpLoopMerge
#version 450
#extension GL_EXT_nonuniform_qualifier : require
#extension GL_EXT_control_flow_attributes : require
layout(constant_id = 7) const int taps = 4;
layout(binding = 0) uniform sampler2D images[];
layout(location = 0) flat in int index;
layout(location = 1) in vec2 uv;
layout(location = 0) precise out vec4 color;

vec4 fetch(sampler2D image, int i) { return texture(image, uv * float(i)); }

void main() {
  vec4 sum = vec4(0);
  [[unroll]] for (int i = 0; i < taps * 2; ++i) sum += fetch(images[nonuniformEXT(index)], i);
  color = sum * uv.x + uv.y;
}
