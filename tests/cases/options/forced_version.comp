#version 110
// RUN: -V --glsl-version 310es
// CHECK: OpSource ESSL 310
void main() {}
