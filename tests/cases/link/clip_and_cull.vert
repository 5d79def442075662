#version 450
// warning@0: over-limit "together"
void main() { gl_ClipDistance[5] = gl_CullDistance[5] = 1.0; }
