// Of a struct with an array that a variable indexes, only the array stays in memory.
// RUN: -V -O
// CHECK: OpVariable %_ptr_Function__arr_float_uint_4 Function
// CHECK-NOT: OpTypeStruct
// CHECK-NOT: _ptr_Function_v3float
// CHECK-NOT: Private
#version 450
layout(location = 0) in vec3 normal;
layout(location = 1) flat in int index;
layout(location = 0) out vec4 color;

struct Surface { vec3 normal; float weights[4]; mat2 frame; };
Surface surface;

void main() {
  surface.normal = normal;
  surface.weights = float[](normal.x, 1.0, 2.0, normal.y);
  surface.frame[1] = normal.yz;
  color = vec4(surface.normal, surface.weights[index] + surface.frame[1].y);
}
