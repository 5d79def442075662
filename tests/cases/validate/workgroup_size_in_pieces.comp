#version 430
// RUN: -C
layout(local_size_x = 8, local_size_z = 0) in;  // error: layout-value
layout(local_size_x = 8, local_size_y = 1) in;
layout(local_size_x = 8) in;
layout(local_size_z = 1) in;  // error: conflicting-layout "whole size"
shared float planes[gl_WorkGroupSize.z];
void main() {}
