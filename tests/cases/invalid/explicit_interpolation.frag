#version 450
#extension GL_AMD_shader_explicit_vertex_parameter : require
layout(location = 1) __explicitInterpAMD in int count;  // error: invalid-for-vulkan
void main() {}
