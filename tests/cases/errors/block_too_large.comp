#version 450
layout(binding = 0, std430) buffer Huge { vec4 values[300000000]; };  // error: block-too-large
void main() {}
