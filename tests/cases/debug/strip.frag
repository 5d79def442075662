#version 450
// RUN: -V -g0
// RUN: -V -g -gVS -g0
layout(location = 0) out vec4 colour;
void main() { colour = vec4(1.0); }
// CHECK: OpEntryPoint Fragment
// CHECK-NOT: OpName
// CHECK-NOT: OpSource
// CHECK-NOT: OpString
// CHECK-NOT: OpLine
// CHECK-NOT: NonSemantic
