#version 450
#extension GL_EXT_shader_explicit_arithmetic_types : require
layout(local_size_x = 1) in;
layout(constant_id = 0) const int kCount = 2;
layout(binding = 0) buffer Data { int64_t values[]; };
shared int cells[kCount];
void main() {
  values[values[0]] = 0l;  // error: unavailable "GL_EXT_shader_64bit_indexing"
  values.length64();  // error: unavailable
  cells[2] = 0;  // error: index-out-of-range
}
