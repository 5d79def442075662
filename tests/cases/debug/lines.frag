#version 450
// RUN: -V -g
layout(location = 0) in float x;
layout(location = 0) out float y;

void main() {
  y = x;
  if (x > 1.0) {
    y = x *
        sin(x);
  } else if (x < 0.0) {
    return;
  }
}
// The source is embedded with its quotes escaped, so the first check skips it.
// CHECK: OpName %main "main"
// CHECK: OpLine %2 6 6
// CHECK: OpLine %2 7 7
// CHECK: OpLine %2 10 13
// CHECK: Sin
// CHECK: OpLine %2 9 11
// CHECK: OpFMul
// CHECK: OpLine %2 11 14
// CHECK: OpLine %2 12 5
// CHECK: OpReturn
// CHECK: OpLine %2 14 1
// CHECK: OpReturn
