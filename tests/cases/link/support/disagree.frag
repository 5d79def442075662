#version 450
struct Pair { float a; float c; };
uniform vec4 tint;  // error: declaration-mismatch "'vec4' here and 'vec3' there"
uniform Pair pair;  // error: declaration-mismatch "the member 'c' here is 'b' there"
uniform float gain = 2.0;  // error: declaration-mismatch "initializer"
layout(binding = 2) uniform sampler2D map;  // error: declaration-mismatch "binding"
uniform Named { int count; };  // error: declaration-mismatch "instance name"
float fixedLength[];  // error: declaration-mismatch "indexed at 4"
int scale(float x) { return int(fixedLength[4]); }
void twice() {}  // error: second-body
