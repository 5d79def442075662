#version 450
layout(points) in;
layout(points) out;
void main() {}
// error@0: missing-layout "max_vertices"
