#version 460
// Each sampler leaves an int behind, which decides the offsets of the members after it.
// RUN: -V -R --amb
// CHECK: OpMemberDecorate %Material 1 Offset 48
struct Material { sampler2D maps[3]; float gain; };
uniform Material material;
layout(location = 0) out vec4 color;
void main() { color = material.gain * texture(material.maps[2], vec2(0.5)); }
