#version 450
#extension GL_EXT_buffer_reference : require
layout(buffer_reference) buffer Promised;  // error: undefined-reference
layout(buffer_reference) buffer Named { int value; } instance;  // error: needs-binding
void main() {}
