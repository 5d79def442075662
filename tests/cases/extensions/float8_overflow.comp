#version 460
#extension GL_EXT_float_e4m3 : require
// RUN: --target-env vulkan1.3
layout(binding = 0) buffer Data { uint largest; uint beyond; };
void main() {
  largest = uint(float(floate4m3_t(450.0)));
  beyond = isnan(float(floate4m3_t(1000.0))) ? 11u : 22u;
}
// CHECK: %uint_448
// CHECK: %uint_11
// CHECK-NOT: %uint_22
