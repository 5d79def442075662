#version 450
#extension GL_AMD_shader_explicit_vertex_parameter : require
layout(location = 0) in float plain;
layout(location = 1) __explicitInterpAMD in int count;  // warning: invalid-for-vulkan
void main() { interpolateAtVertexAMD(plain, 0u); }  // error: not-an-interpolant
