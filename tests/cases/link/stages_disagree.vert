#version 450
// RUN: -V support/disagree_stage.frag
layout(binding = 0) uniform Camera { mat4 view; };
layout(location = 0) out vec3 normal;
layout(location = 1) out Surface { vec2 uv; } surface;
layout(location = 2) out float depth;
void main() {}
