#version 450
// RUN: -V support/collide.frag
layout(location = 0) out vec4 first;
layout(constant_id = 3) const int one = 1;
float radius;
float start = 1.0;
void main() {}
