#version 330
// RUN: -C
layout(points) in;
uniform Light { float power; } lights[2];
varying float shade;  // error: unavailable "geometry"
float powerOf(int i) { return lights[i].power; }  // error: unavailable "variable index"
void main() {}
