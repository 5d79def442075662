#version 130
// RUN: -C
#extension GL_ARB_explicit_attrib_location : require
layout(location = 100000) out vec4 far;
layout(location = 0) out vec4 first;
layout(location = 0) out vec4 second;
layout(location = -1) out vec4 negative;  // error: layout-value  // error: unavailable
void main() {}
