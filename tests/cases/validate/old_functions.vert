#version 110
// RUN: -C
void fill(out float values[2]) {}  // error: unavailable "output parameter"
float sum(float values[2]) { return values[0] + values[1]; }
void main() {}
