#version 450
#include <tint.h>
layout(binding = 3) uniform Tone { vec4 gain; };
layout(location = 0) out vec4 colour;
void main() { colour = vec4(kTint, ALPHA); }
