#version 450
// RUN: -G
subroutine void Shade();  // error: subroutine
void main() {}
