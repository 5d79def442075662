#version 450
#extension GL_EXT_spirv_intrinsics : require
// RUN: -V --aml
spirv_decorate(11, 22) out float depth;
spirv_execution_mode(12);
void main() { depth = 0.5; }
// CHECK: OpDecorate %depth BuiltIn FragDepth
// CHECK-NOT: Location
