#version 460
// RUN: -V -R --amb
struct Material { sampler2D maps[2]; };
uniform Material material;
uniform int chosen;
layout(location = 0) out vec4 color;
void main() { color = texture(material.maps[chosen], vec2(0.5)); }  // error: not-implemented "constant indices"
