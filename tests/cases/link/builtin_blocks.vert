#version 410
// gl_PerVertex has gl_CullDistance only in the newer source.
// RUN: -V support/cull.vert
// CHECK: OpMemberDecorate %gl_PerVertex 3 BuiltIn CullDistance
// CHECK-NOT: %gl_PerVertex_0
void cull();

void main() {
  gl_Position = vec4(1.0);
  cull();
}
