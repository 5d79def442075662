#version 450
// RUN: -V -Werror
#extension GL_SPRY_unknown : enable  // error: unsupported-extension
void main() {}
