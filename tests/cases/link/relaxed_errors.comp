#version 460
// RUN: -V -R --sbs Results uniform
uniform int count;  // error: needs-binding "--set-default-uniform-block"
layout(binding = 0) buffer Results { int results[]; };  // error: block-backing
void main() { results[0] = count; }
