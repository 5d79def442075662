#version 450
layout(binding = 0, std430) buffer Offsets {
  layout(offset = 4) vec2 misaligned;  // error: layout-offset "multiple of 8"
  layout(offset = 32) vec4 placed;
  layout(offset = 44) float overlapping;  // error: layout-offset "placed"
  layout(align = 12) float odd;  // error: layout-value
};
void main() {}
