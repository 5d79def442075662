// RUN: -V -O
// CHECK: OpIAdd %int
// CHECK: %int_12
// CHECK-NOT: OpFMul
// CHECK-NOT: OpFDiv
// CHECK-NOT: OpIMul
// CHECK-NOT: OpBitwise
// CHECK-NOT: OpCompositeConstruct
// CHECK-NOT: OpVectorShuffle
#version 450
layout(binding = 0) buffer Data { vec4 v; int i; float x; };

void main() {
  int one = 1;
  i = (i * one + 5 | 0) + 7;
  x = x * float(one) / 1.0;
  vec4 turned = v.wzyx;
  v = vec4(turned.wz, turned.y, turned.x);
}
