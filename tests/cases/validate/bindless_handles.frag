#version 450
// RUN: -C
#extension GL_ARB_bindless_texture : require
layout(bindless_sampler) uniform;
layout(bound_sampler) uniform sampler2D fixedUnit;
layout(bindless_image) uniform sampler2D wrongKind;  // error: misplaced-layout "uniform image"
layout(bindless_sampler) uniform float gain;  // error: misplaced-layout "uniform sampler"
uniform Material { sampler2D albedo; };
struct Target { writeonly image2D stored; image2D loaded; };  // error: image-format
flat in sampler2D passed;
in sampler2D smeared;  // error: needs-flat
out sampler2D result;  // error: io-type
out vec4 color;
sampler2D pick(bool first) { return first ? albedo : passed; }
void advance(inout sampler2D handle) { handle = sampler2D(uvec2(handle) + 1u); }
void main() {
  sampler2D chosen = pick(true);
  advance(chosen);
  color = texture(chosen, vec2(0.5));
  chosen = uvec2(1u);  // error: assignment-type
  chosen++;  // error: operand-types
  atomic_uint counter;  // error: opaque-storage
}
