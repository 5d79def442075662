#version 460
uniform vec4 tint;
uniform bool isLit;
layout(binding = 0) uniform atomic_uint fragments[2];
layout(location = 0) out vec4 color;
void main() { color = tint * atomicCounterAdd(fragments[1], 2u) * atomicCounter(fragments[0]); }
