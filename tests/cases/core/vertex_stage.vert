#version 460
layout(location = 0) in mat2 transform;
layout(location = 2, component = 2) in vec2 position;
out gl_PerVertex { invariant vec4 gl_Position; float gl_ClipDistance[2]; };
void main() {
  gl_Position = vec4(transform * position, gl_VertexIndex, gl_InstanceIndex);
  gl_ClipDistance[1] = gl_DrawID;
}
// CHECK: OpCapability ClipDistance
// CHECK: OpCapability DrawParameters
// CHECK: OpExtension "SPV_KHR_shader_draw_parameters"
// CHECK: OpMemberDecorate %gl_PerVertex 0 Invariant
// CHECK: OpMemberDecorate %gl_PerVertex 1 BuiltIn ClipDistance
// CHECK: OpDecorate %position Component 2
// CHECK: BuiltIn VertexIndex
// CHECK: BuiltIn InstanceIndex
// CHECK: OpMatrixTimesVector
// CHECK-NOT: PointSize
