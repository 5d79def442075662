#version 450
#extension GL_NV_compute_shader_derivatives : require
layout(local_size_x = 4, local_size_y = 3) in;
layout(derivative_group_linearNV, derivative_group_quadsNV) in;  // error: conflicting-layout "only one way"
void main() {}
// error@7: derivative-group "not 4 and 3"
