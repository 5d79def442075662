#version 450
layout(location = 32) out vec4 far;  // error: over-limit "MaxDrawBuffers"
layout(location = 1, index = 1) out vec4 blended;  // error: over-limit "MaxDualSourceDrawBuffersEXT"
void main() { far = blended = vec4(1.0); }
