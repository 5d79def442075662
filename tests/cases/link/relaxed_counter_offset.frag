// RUN: -V -R
#version 460
layout(binding = 0, offset = 5) uniform atomic_uint hits;  // error: layout-offset
void main() {}
