#version 450
// RUN: -V -R
void main() { gl_Position = vec4(gl_VertexID, gl_VertexIndex, gl_InstanceID, 1.0); }
// CHECK: OpDecorate %gl_VertexIndex BuiltIn VertexIndex
// CHECK: OpDecorate %gl_InstanceIndex BuiltIn InstanceIndex
// CHECK-NOT: VertexId
