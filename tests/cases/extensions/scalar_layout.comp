#version 460
#extension GL_EXT_scalar_block_layout : require
struct Vertex { vec3 position; vec2 uv; };
layout(scalar, binding = 0) buffer Data { float first; vec3 second; mat3 third; Vertex vertices[]; };
void main() { vertices[1].position = third * second * first; }
// CHECK: OpMemberDecorate %Vertex 1 Offset 12
// CHECK: ArrayStride 20
// CHECK: OpMemberDecorate %Data 1 Offset 4
// CHECK: OpMemberDecorate %Data 2 MatrixStride 12
// CHECK: OpMemberDecorate %Data 3 Offset 52
