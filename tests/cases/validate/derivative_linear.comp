#version 450
#extension GL_NV_compute_shader_derivatives : require
layout(local_size_x = 3, local_size_y = 2, derivative_group_linearNV) in;
void main() {}
// error@6: derivative-group "not 6"
