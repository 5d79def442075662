#version 460
#extension GL_ARB_shader_viewport_layer_array : require
layout(vertices = 3) out;
void main() { gl_Layer = 1; }  // error: invalid-for-vulkan
