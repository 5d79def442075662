#version 100
// RUN: -C support/least_es100.conf
uniform int pick;
uniform vec4 palette[4];
uniform sampler2D maps[2];
attribute mat2 frame;
varying float weights[4];
const vec2 steps = vec2(0.5, 1.0);
int first() { return 0; }
void main() {
  float local[4];
  palette[pick];
  maps[pick];  // error: index-limit
  frame[pick];  // error: index-limit
  weights[pick];  // error: index-limit
  steps[pick];  // error: index-limit
  local[first()];  // error: index-limit
  for (int i = 0; i < 2; i++) weights[2 * i + 1] = local[i] + steps[i] + frame[i].x;
}
