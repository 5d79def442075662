#version 450
// RUN: -G
// The validator allows NonWritable on one level of arrays only.
layout(binding = 0, rgba8) uniform readonly image2D grid[2][2];
layout(binding = 4, rgba8) uniform readonly image2D row[2];
layout(binding = 0) buffer Output { vec4 sum; };
void main() { sum = imageLoad(grid[0][1], ivec2(0)) + imageLoad(row[1], ivec2(0)); }
// CHECK: OpDecorate %row NonWritable
// CHECK-NOT: OpDecorate %grid NonWritable
