#version 450
// RUN: -G --aml --uniform-base 10 -uchosen:12
// CHECK: OpDecorate %first Location 10
// CHECK: OpDecorate %pair Location 13
// CHECK: OpDecorate %chosen Location 12
uniform float first;
uniform float pair[2];
uniform float chosen;
void main() {}
