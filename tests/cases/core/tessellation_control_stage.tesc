#version 450
layout(vertices = 4) out;
layout(location = 0) patch out float weight;
void main() {
  gl_out[gl_InvocationID].gl_Position = gl_in[gl_InvocationID].gl_Position;
  barrier();
  weight = gl_out.length();
  gl_TessLevelOuter[0] = 2.0;
}
// CHECK: OpCapability Tessellation
// CHECK: OutputVertices 4
// CHECK: OpDecorate %weight Patch
// CHECK: BuiltIn TessLevelOuter
// CHECK: OpTypeArray %gl_PerVertex %uint_4
// CHECK: OpControlBarrier
// CHECK: OpStore %weight %float_4
