#version 450
layout(location = 0) in float x;
layout(location = 0) out float y;
float use(float value) { return value; }

void main() {
  float plain;
  y = plain;  // warning: uninitialized-variable
  y = plain;

  float sum;
  for (int i = 0; i < 4; ++i) {
    if (x > 0.0) sum += x;  // warning: uninitialized-variable
  }

  float otherBranch;
  if (x > 0.0) otherBranch = 1.0;
  else y = otherBranch;  // warning: uninitialized-variable

  float argument, array[2];
  int index;
  y = use(argument);  // warning: uninitialized-variable
  array[index] = 1.0;  // warning: uninitialized-variable

  float afterLoop;
  while (y < x) {
    if (x > 0.0) y += afterLoop;  // warning: uninitialized-variable
    float eachTime;
    if (x > 1.0) y += eachTime;  // warning: uninitialized-variable
    eachTime = 1.0;
  }
  afterLoop = 1.0;
}
