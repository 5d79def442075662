#version 460
#extension GL_EXT_abort : require
#extension GL_EXT_shader_explicit_arithmetic_types_float64 : require
// RUN: --target-env vulkan1.3
layout(binding = 0) buffer Data { uint index; bool isBad; mat2 turn; };

uint checked() {
  if (index < 4u) return index;
  abortEXT("bad %u", index, 1.0lf, isBad, turn);
}

void main() { checked() == 0u ? abortEXT() : abortEXT("no"); }
// CHECK: OpCapability AbortKHR
// CHECK: 1 Offset 8
// CHECK: 2 Offset 16
// CHECK: 3 Offset 24
// CHECK: 4 Offset 28
// CHECK: 543449442 29989
// CHECK: OpAbortKHR
