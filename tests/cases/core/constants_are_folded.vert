#version 450
const mat2 turn = mat2(0, 1, -1, 0);
layout(location = 0) out float result;
void main() { result = (turn * vec2(3, 4)).x + sqrt(float(gl_MaxDrawBuffers / 2)) * 3.0; }
// CHECK: OpStore %result %float_8
// CHECK-NOT: OpFAdd
// CHECK-NOT: OpExtInst %
