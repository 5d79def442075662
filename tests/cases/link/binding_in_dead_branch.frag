#version 450
// The dead branch is in the module, so its texture must not share binding 0.
// RUN: -V --amb
// CHECK: OpDecorate %debugMap Binding 1
// CHECK: OpDecorate %map Binding 0
uniform sampler2D debugMap;
uniform sampler2D map;
layout(location = 0) out vec4 color;
void main() {
  if (false) color = texture(debugMap, vec2(0.0));
  color = texture(map, vec2(0.0));
}
