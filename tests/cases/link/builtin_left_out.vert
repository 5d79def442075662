#version 450
// RUN: -V support/cull.vert
out gl_PerVertex { vec4 gl_Position; };  // error: declaration-mismatch "gl_CullDistance"
void main() {}
