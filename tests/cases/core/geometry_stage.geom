#version 450
layout(triangles_adjacency, invocations = 2) in;
layout(line_strip, max_vertices = 6) out;
layout(location = 0) in Corner { vec3 normal; } corners[];
void main() {
  for (int i = 0; i < corners.length(); ++i) {
    gl_Position = vec4(corners[i].normal, 1);
    gl_Layer = gl_InvocationID;
    EmitVertex();
  }
  EndPrimitive();
}
// CHECK: InputTrianglesAdjacency
// CHECK: OutputLineStrip
// CHECK: Invocations 2
// CHECK: OutputVertices 6
// CHECK: OpTypeArray %Corner %uint_6
// CHECK: OpEmitVertex
// CHECK: OpEndPrimitive
