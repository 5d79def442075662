#version 450
layout(xfb_buffer = 1, xfb_offset = 0, location = 0) out Captured { vec3 position; float age; };
void main() {
  position = vec3(0);
  age = 1.0;
}
// CHECK: OpCapability TransformFeedback
// CHECK: OpExecutionMode %main Xfb
// CHECK: OpMemberDecorate %Captured 1 Offset 12
// CHECK: XfbBuffer 1
// CHECK: XfbStride 16
