#version 450
// RUN: -V support/weights.frag
// CHECK: OpEntryPoint Vertex
// CHECK: OpTypeArray %float %uint_4
layout(location = 0) out float weights[];
void main() { weights[0] = 1.0; }
