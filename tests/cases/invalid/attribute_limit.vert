#version 450
layout(location = 56) in mat4 fits;
layout(location = 61) in mat4 spills;  // error: over-limit "MaxVertexAttribs"
void main() { gl_Position = fits[0] + spills[0]; }
