#version 450
// RUN: -G
subroutine void Shade();  // error: unavailable "SPIR-V"
void main() {}
