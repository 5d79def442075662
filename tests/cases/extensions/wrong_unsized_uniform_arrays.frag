#version 450
#extension GL_EXT_uniform_buffer_unsized_array : require
layout(binding = 0) uniform Palette { int which; float scales[]; vec4 colors[]; };
void main() {
  scales[which];  // error: unsized-array
  colors.length();  // error: unsized-array
}
