#version 450
// Both stages get the same numbers for the same names, and none that either stage states.
// RUN: -V --amb --aml support/automatic.frag
// CHECK: OpEntryPoint Fragment
// CHECK: OpDecorate %uv Location 2
// CHECK: OpDecorate %tint Location 1
// CHECK: OpDecorate %albedo Binding 2
// CHECK: OpDecorate %camera Binding 1
// CHECK: OpEntryPoint Vertex
// CHECK: OpDecorate %tint Location 1
// CHECK: OpDecorate %uv Location 2
// CHECK: OpDecorate %fog Location 0
// CHECK: OpDecorate %camera Binding 1
uniform Camera { float zoom; } camera;
out vec4 tint;
out vec2 uv;
out float fog;
void main() {
  tint = vec4(1.0);
  uv = vec2(0.5);
  fog = camera.zoom;
}
