#version 450
// RUN: -C
#extension GL_NV_viewport_array2 : require
layout(viewport_relative) out int gl_Layer;
layout(viewport_relative) out int slice;  // error: misplaced-layout "only to gl_Layer"
void main() {}
