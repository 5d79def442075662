#version 100
// RUN: -C
float twice(float x);
float twice(float x);  // error: redefinition "one prototype"
float twice(float x) { return x + x; }
void main() {}
