// RUN: -V -O
// CHECK: OpName %unwritten
// CHECK-NOT: idle
// CHECK-NOT: OpTypeImage
// CHECK-NOT: OpLoopMerge
#version 450
layout(constant_id = 0) const int idle_count = 2;
layout(binding = 0) uniform sampler2D idle_image;
layout(location = 0) in vec2 idle_uv;
layout(location = 0) out vec4 color;
layout(location = 1) out vec4 unwritten;

void main() {
  vec4 sum = vec4(0);
  for (int i = 0; i < idle_count; ++i) sum += texture(idle_image, idle_uv);
  color = vec4(1);
}
