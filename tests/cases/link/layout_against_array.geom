#version 450
// RUN: -l support/triangles.geom
in vec4 corners[2];  // error: per-vertex-length
void main() {}
