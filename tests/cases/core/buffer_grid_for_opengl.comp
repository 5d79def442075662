// RUN: -G
// CHECK: OpMemberDecorate %Cell 0 NonWritable
#version 460
#extension GL_EXT_shader_16bit_storage : require
layout(binding = 0) readonly buffer Cell { int16_t value; } cells[2][2];
void main() {}
