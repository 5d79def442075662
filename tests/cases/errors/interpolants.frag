#version 450
layout(location = 0) in vec2 given[2];
void main() {
  vec2 copy = interpolateAtCentroid(given[1]);
  interpolateAtSample(copy, 0);  // error: not-an-interpolant
}
