#version 450  // error: derivative-group "not 1 and 1"
#extension GL_NV_compute_shader_derivatives : require
layout(derivative_group_quadsNV) in;
void main() {}
