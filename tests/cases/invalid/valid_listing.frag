// RUN: -V -H --allow-invalid
// CHECK: Capability Shader
// CHECK-NOT: Validation failed
#version 450
void main() {}
