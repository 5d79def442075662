// RUN: --target-env vulkan1.2
#version 460
#extension GL_EXT_buffer_reference : require
layout(buffer_reference, buffer_reference_align = 4) buffer Fine { vec4 values; };
layout(buffer_reference, buffer_reference_align = 2) buffer Words { uint words[]; };  // error: layout-value "at least 4"
layout(buffer_reference, buffer_reference_align = 4) buffer Link { Fine next; };  // error: layout-value "at least 8"
void main() {}
