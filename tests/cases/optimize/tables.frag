// Each lookup reads the one table, and an array parameter reads the resource.
// RUN: -V -O
// RUN: -V -O --target-env vulkan1.2
// CHECK: OpVariable %_ptr_Function__arr_float_uint_3 Function %
// CHECK: OpAccessChain %_ptr_Input_float %offsets
// CHECK-NOT: OpStore %indexable
// CHECK-NOT: _ptr_Function__arr_v2float
#version 450
layout(location = 0) flat in ivec2 indices;
layout(location = 1) in vec2 offsets[4];
layout(location = 0) out float result;

const float weights[] = float[](0.25, 0.5, 0.125);

float pick(vec2 list[4], int i) { return list[i].x; }

void main() { result = weights[indices.x] * weights[indices.y] + pick(offsets, indices.x); }
