#version 450
// RUN: -V --rsb 63
layout(binding = 0) uniform sampler2D map;  // error: binding-out-of-range "mapped set out of range: map"
void main() {}
