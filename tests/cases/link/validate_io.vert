#version 450
// RUN: -V --validate-io support/unfed.frag
layout(location = 0) out vec2 uv;
void main() {}
