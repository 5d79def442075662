#version 450
layout(location = 0) in float a;
layout(location = 0) precise out float strict;
void main() {
  float product = a * a;
  strict = product;
}
// CHECK: NoContraction
// CHECK: OpFMul
