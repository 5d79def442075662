#version 460
#extension GL_EXT_shader_explicit_arithmetic_types : require
// RUN: --target-env vulkan1.2
layout(binding = 0) buffer Data { uint8_t row; uint16_t column; float value; float table[256][40000]; };
// SPIR-V reads an index as signed, so a narrow unsigned one must be widened first.
void main() { value = table[row][column]; }
// CHECK: OpLoad %uchar
// CHECK: OpUConvert %uint
// CHECK: OpLoad %ushort
// CHECK: OpUConvert %uint
// CHECK: OpLoad %float
