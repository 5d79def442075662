#version 450
// RUN: --target-env vulkan1.3
#extension GL_EXT_shader_explicit_arithmetic_types : require
#extension GL_EXT_shader_64bit_indexing : require
#pragma shader_64bit_indexing
#pragma promote_uint32_indices
layout(local_size_x = 1) in;
layout(binding = 0) buffer Data { int64_t values[]; };
void main() { values[gl_GlobalInvocationID.x] = values[5000000000ul] + values.length64(); }
// CHECK: OpExecutionMode %main Shader64BitIndexingEXT
// CHECK: OpUConvert %ulong
