#version 460
#extension GL_QCOM_tile_shading : require
layout(shading_rate_xQCOM = 3, shading_rate_yQCOM = 2) in;  // error: layout-value "power of 2"
layout(binding = 0, tile_attachmentQCOM) uniform sampler3D volume;  // error: misplaced-layout "two-dimensional"
void main() {}
