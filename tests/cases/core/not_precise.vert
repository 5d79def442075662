#version 450
layout(location = 0) in float a;
layout(location = 0) precise out float strict;
layout(location = 1) out float loose;
void main() {
  strict = a;
  loose = a * a + a;
}
// CHECK: OpFAdd
// CHECK-NOT: NoContraction
