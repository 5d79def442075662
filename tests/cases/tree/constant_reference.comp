#version 450
#extension GL_EXT_buffer_reference : require
#extension GL_ARB_gpu_shader_int64 : require
// RUN: -V -i
layout(buffer_reference) buffer Counter { int count; };
void main() { Counter(64ul).count = 1; }
// CHECK: Constant:
// CHECK: 64 (const uint64_t)
