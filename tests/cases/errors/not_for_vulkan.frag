#version 460
#extension GL_QCOM_tile_shading : require
layout(pixel_center_integer) in vec4 gl_FragCoord;  // error: invalid-for-vulkan "centre"
struct Maps { sampler2D first; };
uniform Maps maps;  // error: invalid-for-vulkan "a struct"
layout(binding = 1, rgba8, tile_attachmentQCOM) uniform image2D tile;
void main() { imageSize(tile); }  // error: tile-query
