#version 450
// RUN: -V support/small.conf
// warning@support/small.conf:2: unknown-limit
// CHECK: OpStore %count %int_3
layout(location = 0) out int count;
void main() { count = gl_MaxDrawBuffers; }
