#version 450
// RUN: -l support/triangles.geom
// error@0: contradictory-layout "input primitive"
// error@0: contradictory-layout "output vertices"
layout(lines) in;
layout(max_vertices = 2) out;
void main() {}
