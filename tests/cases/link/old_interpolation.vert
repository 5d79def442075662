#version 330
// RUN: -l support/smooth.frag
flat out float shade;
void main() {}
