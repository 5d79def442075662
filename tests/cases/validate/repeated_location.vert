#version 330
// RUN: -C
layout(location = 0, location = 1) in vec4 position;  // error: unavailable "repeating"
#extension GL_ARB_enhanced_layouts : enable
layout(location = 2, location = 3) in vec4 normal;
void main() {}
