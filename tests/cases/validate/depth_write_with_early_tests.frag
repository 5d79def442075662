#version 310 es
// RUN: -C
layout(early_fragment_tests) in;
void main() { gl_FragDepth = 0.5; }  // error: not-writable "early_fragment_tests"
