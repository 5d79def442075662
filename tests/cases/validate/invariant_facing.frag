#version 100
// RUN: -C
invariant gl_FragCoord;
invariant gl_FrontFacing;  // error: misplaced-qualifier "gl_Position"
void main() {}
