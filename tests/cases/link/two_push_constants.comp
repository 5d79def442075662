#version 450
// RUN: -V support/push.comp
layout(push_constant) uniform First { int a; };
void main() {}
