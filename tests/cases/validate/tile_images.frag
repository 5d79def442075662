#version 460
#extension GL_EXT_shader_tile_image : require
layout(location = 0) tileImageEXT attachmentEXT layers[2];
layout(location = 1) tileImageEXT attachmentEXT again;  // error: slot-overlap "taken by 'layers'"
tileImageEXT attachmentEXT nowhere;  // error: needs-location
layout(location = 0) out vec4 matching;
layout(location = 1) out ivec4 differing;  // error: slot-overlap "another kind of number"
layout(input_attachment_index = 0, binding = 0) uniform subpassInput earlier;  // error: mixed-declarations
void main() {}
