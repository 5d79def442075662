// RUN: -V -O
#version 450
#extension GL_EXT_long_vector : require
layout(binding = 0) buffer Data { float scale; vector<float, 1> single; };
void main() { single *= vector<float, 1>(scale); }
// CHECK: OpCompositeConstruct %v1float
// CHECK: OpFMul %v1float
