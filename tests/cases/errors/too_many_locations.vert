#version 450
layout(location = 0) in mat4 huge[0x7FFFFFFF][2];  // error: over-limit "65536 locations"
void main() {}
