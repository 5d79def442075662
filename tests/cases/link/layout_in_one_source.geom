#version 450
// The layout in the other source sizes this one's inputs.
// RUN: -V support/triangles.geom
// CHECK: OpExecutionMode %main Triangles
// CHECK: OpTypeArray %v4float %uint_3
layout(location = 0) in vec4 corners[];

void main() {
  gl_Position = corners[1];
  EmitVertex();
}
