#version 300 es
// RUN: -l
layout(location = 0) out mediump vec4 color;
out mediump vec4 normal;  // error: needs-location
void main() {}
