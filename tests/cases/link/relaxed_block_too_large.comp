#version 460
// RUN: -V -R --amb
uniform float first[200000000];  // error: block-too-large
uniform float second[200000000];
void main() {}
