#version 460
#extension GL_EXT_shader_tile_image : require
layout(location = 0) tileImageEXT vec4 colour;  // error: opaque-storage "only an attachment"
void main() {}
