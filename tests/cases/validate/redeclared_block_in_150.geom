#version 150
// RUN: -C
layout(triangles) in;
layout(points, max_vertices = 1) out;
in gl_PerVertex { vec4 gl_Position; } gl_in[3];
out int gl_Layer;  // error: unavailable "redeclaring"
void main() { gl_PointSize = gl_in[0].gl_PointSize; }  // error: no-such-member
