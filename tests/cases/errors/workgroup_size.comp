#version 450
const uint early = gl_WorkGroupSize.x;  // error: workgroup-size-too-early
layout(local_size_x = 8) in;
layout(local_size_z = 100000) in;  // error: over-limit
void main() {}
