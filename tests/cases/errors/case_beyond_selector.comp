#version 450
#extension GL_EXT_shader_explicit_arithmetic_types : require
layout(binding = 0) buffer Data { uint8_t kind; };
void main() {
  switch (kind) {
    case 255: break;
    case 257: break;  // error: case-type "no 'uint8_t' has this value"
  }
}
