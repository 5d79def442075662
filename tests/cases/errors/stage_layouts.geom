#version 450
layout(triangles) in;
layout(triangles) in;
layout(lines) in;  // error: conflicting-layout
layout(line_strip, max_vertices = 4) out;
layout(max_vertices = 5) out;  // error: conflicting-layout
layout(invocations = 0) in;  // error: layout-value
layout(location = 0) in vec4 colours[2];  // error: per-vertex-length "3"
void main() {}
