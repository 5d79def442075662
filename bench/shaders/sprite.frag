#version 450
layout(binding = 0) uniform sampler2D atlas;
layout(location = 0) in vec2 texCoord;
layout(location = 1) in vec4 tint;
layout(location = 0) out vec4 colour;

void main() {
  colour = texture(atlas, texCoord) * tint;
  if (colour.a < 1.0 / 255.0) discard;
}
