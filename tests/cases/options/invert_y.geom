#version 450
// RUN: -V --invert-y
// CHECK: OpFNegate
// CHECK: OpEmitVertex
layout(points) in;
layout(points, max_vertices = 1) out;
void main() {
  gl_Position = gl_in[0].gl_Position;
  EmitVertex();
  EndPrimitive();
}
