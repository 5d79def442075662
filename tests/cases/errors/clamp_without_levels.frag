// RUN: -G
#version 450
#extension GL_ARB_sparse_texture_clamp : require
layout(binding = 0) uniform sampler2DRect map;
void main() { textureClampARB(map, vec2(0), 1.0); }  // error: no-levels
