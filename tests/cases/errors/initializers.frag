#version 450
layout(location = 0) in float given = 1.0;  // error: cannot-initialize
layout(location = 1) in float runTime;
const float folded = sqrt(4.0);
const float unfolded = runTime;  // error: initializer-not-constant
const float unset;  // error: const-without-initializer
void main() {
  const float local = runTime;
  int narrow = 1.5;  // error: initializer-type "'int' with 'float'"
  vec2 shorter = vec3(1);  // error: initializer-type
  float sizes[2] = float[3](1, 2, 3);  // error: initializer-type
  float scalar = {1.0};  // error: initializer-type
}
