#version 450
layout(binding = 0) uniform sampler2D noise;
uniform sampler2D albedo;
uniform Camera { float zoom; } camera;
in vec2 uv;
in vec4 tint;
layout(location = 0) in float fog;
out vec4 color;
void main() { color = uv.x * tint * texture(albedo, uv) * camera.zoom; }
