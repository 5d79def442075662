#version 450
#extension GL_EXT_shader_8bit_storage : require
layout(location = 0) flat in uint8_t index;  // error: unavailable
void main() {}
