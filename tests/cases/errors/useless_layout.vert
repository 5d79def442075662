#version 450
layout(location = 0) in vec4;  // warning: useless-layout
void main() {}
