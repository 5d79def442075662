#version 450

layout(push_constant) uniform Placement { float scale; };

layout(location = 0) in vec2 position;
layout(location = 1) in vec3 colour;
layout(location = 0) out vec3 blend;

void main() {
  blend = colour;
  gl_Position = vec4(position * scale, 0, 1);
}
