#version 450
// RUN: -V --ku
void uncalled() {}
void main() {}
// CHECK: %uncalled_ = OpFunction
