#version 450
#extension GL_KHR_shader_subgroup_basic : require
layout(binding = 0) buffer Data { uint size; };
void main() { size = gl_SubgroupSize; }  // error: spirv-too-old "vulkan1.1"
