#version 460
#extension GL_QCOM_tile_shading : require
layout(pixel_center_integer) in vec4 gl_FragCoord;  // warning: invalid-for-vulkan "centre"
layout(binding = 0) uniform sampler2D grid[2][2];  // warning: invalid-for-vulkan "array of arrays"
layout(binding = 1, rgba8, tile_attachmentQCOM) uniform image2D tile;
void main() { imageSize(tile); }  // warning: tile-query
