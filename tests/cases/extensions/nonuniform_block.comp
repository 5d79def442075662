// CHECK: OpCapability StorageBufferArrayNonUniformIndexing
// CHECK: NonUniform
#version 450
#extension GL_EXT_nonuniform_qualifier : require
layout(binding = 0) buffer Data { uint values[]; } buffers[];
void main() { buffers[0].values[0] = nonuniformEXT(buffers[gl_LocalInvocationIndex]).values[1]; }
