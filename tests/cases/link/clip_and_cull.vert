#version 450
// error@1: over-limit "MaxCombinedClipAndCullDistances"
void main() { gl_ClipDistance[5] = gl_CullDistance[5] = 1.0; }
