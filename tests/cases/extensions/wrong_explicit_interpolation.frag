#version 450
#extension GL_AMD_shader_explicit_vertex_parameter : require
layout(location = 0) in float plain;
void main() { interpolateAtVertexAMD(plain, 0u); }  // error: not-an-interpolant
