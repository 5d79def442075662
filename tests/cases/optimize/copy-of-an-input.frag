// RUN: -V -O --target-env vulkan1.2
// The input takes the place of its copy, and the entry point must still list it only once.
#version 450
layout(location = 0) in float given[4];
layout(location = 4) flat in int i;
layout(location = 0) out float result;
float copy[4];

void main() {
  copy = given;
  result = copy[i];
}
// CHECK: OpAccessChain %_ptr_Input_float %given
// CHECK-NOT: %copy
