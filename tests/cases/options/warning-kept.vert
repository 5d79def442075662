// RUN: -V -Werror -Wno-error=flow
// RUN: -V -Wno-extra -Wuninitialized-variable
#version 450
void main() {
  float a;
  gl_PointSize = a;  // warning: uninitialized-variable
}
