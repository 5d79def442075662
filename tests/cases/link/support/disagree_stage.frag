#version 450
layout(binding = 0) uniform Camera { mat4 view; mat4 lens; };  // error: declaration-mismatch "vertex stage"
layout(location = 0) in vec4 normal;  // error: interface-mismatch "'vec4' here and 'vec3' there"
layout(location = 1) in Surface { vec2 st; };  // error: interface-mismatch "'st' here is 'uv' there"
layout(location = 7) in float depth;  // error: interface-mismatch "location"
void main() {}
