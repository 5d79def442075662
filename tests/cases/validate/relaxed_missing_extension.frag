#version 100
// RUN: -C --relaxed-errors
void main() { gl_FragColor = dFdx(gl_FragCoord); }  // warning: unavailable "GL_OES_standard_derivatives"
