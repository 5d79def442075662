#version 450
// RUN: -V --scsb 65533
layout(binding = 1) uniform sampler2D last;
layout(binding = 2) uniform sampler2D beyond;  // error: binding-out-of-range "mapped binding out of range: beyond"
void main() {}
