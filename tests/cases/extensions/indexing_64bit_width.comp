#version 450
#extension GL_EXT_shader_64bit_indexing : require
#extension GL_EXT_shader_explicit_arithmetic_types_int64 : require
#pragma shader_64bit_indexing
// RUN: -V --target-env vulkan1.3
// CHECK: OpArrayLength %ulong
// CHECK: %long_5000000000
layout(binding = 0) buffer Large { int64_t count; float values[]; };
void main() {
  count = values.length64();
  values[5000000000ul] = 1.0;
}
