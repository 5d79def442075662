// RUN: -V -Wno-versions -Werror=flow
// RUN: -V -Werror -Wno-unsupported-extension
// RUN: -V -Wno-extra -Wno-versions -Werror=uninitialized-variable
#version 450
#extension GL_none : enable
void main() {
  float a;
  gl_PointSize = a;  // error: uninitialized-variable
}
