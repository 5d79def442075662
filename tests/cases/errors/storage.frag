#version 450
uniform float loose;  // error: uniform-outside-block
buffer float alone;  // error: buffer-outside-block
sampler2D global;  // error: opaque-storage
void nothing;  // error: void-type
void main() {
  out vec4 colour;  // error: not-global
  sampler2D local;  // error: opaque-storage
}
