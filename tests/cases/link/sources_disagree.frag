#version 450
// RUN: -l support/disagree.frag
struct Pair { float a; float b; };
uniform vec3 tint;
uniform Pair pair;
uniform float gain = 1.0;
layout(binding = 1) uniform sampler2D map;
uniform Named { int count; } named;
float fixedLength[2];
float scale(float x);  // error: declaration-mismatch "int scale(float)"
void twice() {}
void main() { scale(1.0); }
