// A phi has the precision of the variable that it stands for.
// RUN: -V -O
// CHECK: OpDecorate %uv RelaxedPrecision
// CHECK: OpPhi
// CHECK-NOT: Function Function
#version 310 es
layout(location = 0) in mediump vec2 uv;
layout(location = 0) out mediump float result;

void main() {
  mediump float sum = 0.0;
  while (sum < uv.x) sum += uv.y;
  result = sum;
}
