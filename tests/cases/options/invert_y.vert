#version 450
// RUN: -V --invert-y
// CHECK: OpFAdd
// CHECK: OpAccessChain %_ptr_Output_float %_ %int_0 %int_1
// CHECK: OpFNegate
// CHECK: OpReturn
layout(location = 0) in vec4 position;
void main() {
  gl_Position = position;
  gl_Position.y += 1.0;
}
