#version 450
// RUN: -i
layout(triangles, invocations = 2) in;
layout(line_strip, max_vertices = 4) out;
const uvec2 kPair = uvec2(1, 2);
void main() { EmitVertex(); }
// CHECK: Shader version: 450
// CHECK: invocations = 2
// CHECK: max_vertices = 4
// CHECK: input primitive = triangles
// CHECK: output primitive = line_strip
// CHECK: 0:6 EmitVertex ( global void)
// CHECK: Linker Objects
// CHECK: 'kPair' ( const 2-component vector of uint)
// CHECK: 1 (const uint)
// CHECK: 2 (const uint)
