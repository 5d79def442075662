// Constants go through variables, calls, branches and switches.
// RUN: -V -O
// CHECK: OpStore
// CHECK: %int_47
// CHECK: OpStore
// CHECK: %float_2_5
// CHECK-NOT: OpBranch
// CHECK-NOT: OpIMul
// CHECK-NOT: OpTypeBool
#version 450
layout(binding = 0) buffer Data { int number; float real; };

int scale(int x, bool doubles) { return doubles ? x * 2 : x; }

void main() {
  int x = scale(20, true);
  switch (x) {
    case 39: x = 0; break;
    case 40: x += 3;
    default: x += 4;
  }
  do number = x; while (false);
  vec2 v = vec2(x, 10.0);
  real = max(v.y / 4.0, -v.x);
}
